const SLOTS := 16
@warning_ignore("integer_division")
const PICKUP := SLOTS / 2
const EMPTY := 0
const COLOURS := 6


class Hall:
	var belt: Array[int] = []
	var chute: Array[int] = []
	var travellers: Array[int] = []
	var collected := 0

	func _init() -> void:
		belt.resize(SLOTS)
		belt.fill(EMPTY)

	func land(flight: int) -> void:
		for seat in 4:
			var colour := 1 + (flight * 5 + seat * seat) % COLOURS
			chute.append(colour)
			if seat == 3:
				travellers.push_front(colour)
			else:
				travellers.append(colour)

	func tick() -> void:
		belt.push_front(belt.pop_back())
		if not chute.is_empty() and belt[0] == EMPTY:
			belt[0] = chute.pop_front()
		var bag := belt[PICKUP]
		if bag != EMPTY and not travellers.is_empty():
			var wanted: int = travellers.pop_front()
			if wanted == bag:
				belt[PICKUP] = EMPTY
				collected += bag
			else:
				travellers.append(wanted)


static func run(size: int) -> int:
	var hall := Hall.new()
	var waiting := 0
	for minute in size:
		if minute % 5 == 0 and hall.travellers.size() < 12:
			@warning_ignore("integer_division")
			hall.land(minute / 5)
		hall.tick()
		waiting += hall.travellers.size()
	return hall.collected * 100 + waiting
