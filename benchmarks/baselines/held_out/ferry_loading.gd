enum Boarding { ACCEPTED, OVERLOADED, QUARREL }

const WEIGHTS: Dictionary[String, int] = {"goat": 40, "wolf": 55, "cabbage": 5, "hen": 3, "fox": 12, "ox": 120}
const ENEMIES: Dictionary[String, String] = {"goat": "wolf", "wolf": "goat", "cabbage": "goat", "hen": "fox", "fox": "hen"}
const PASSENGERS: Array[String] = ["goat", "wolf", "cabbage", "hen", "fox", "ox"]


class Ferry:
	var capacity: int
	var cargo := 0
	var aboard: Array[String] = []

	func _init(p_capacity: int) -> void:
		capacity = p_capacity

	func board(passenger: String) -> Boarding:
		var weight := WEIGHTS[passenger]
		if cargo + weight > capacity:
			return Boarding.OVERLOADED
		if ENEMIES.has(passenger) and aboard.has(ENEMIES[passenger]):
			return Boarding.QUARREL
		aboard.append(passenger)
		cargo += weight
		return Boarding.ACCEPTED

	func cross() -> int:
		var fare := cargo + 2 * aboard.size()
		aboard.clear()
		cargo = 0
		return fare


static func run(size: int) -> int:
	var ferry := Ferry.new(300)
	var takings := 0
	var quarrels := 0
	for ticket in size:
		@warning_ignore("integer_division")
		var passenger := PASSENGERS[(ticket * 5 + ticket / 7) % PASSENGERS.size()]
		match ferry.board(passenger):
			Boarding.OVERLOADED:
				takings += ferry.cross()
				ferry.board(passenger)
			Boarding.QUARREL:
				quarrels += 1
			_:
				takings += 1
	return takings + ferry.cross() + quarrels * 1000
