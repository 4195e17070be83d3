const PRIZES: Array[String] = ["yo-yo", "whistle", "marble", "sticker", "balloon"]


class Child:
	var coins: int
	var prizes: Array[String] = []

	func _init(p_coins: int) -> void:
		coins = p_coins


class Tub:
	var takings := 0
	var parcels: Array[String] = []

	func _init() -> void:
		for i in 20:
			parcels.append(PRIZES.pick_random())

	func dip(child: Child) -> void:
		var price := randi_range(1, 3)
		if randf() < 0.1:
			price = 0
		child.coins -= price
		takings += price
		child.prizes.append(parcels.pop_back())
		parcels.append(PRIZES.pick_random())

	func stir() -> void:
		parcels.shuffle()


static func run(size: int) -> Array[int]:
	var tub := Tub.new()
	var children: Array[Child] = []
	for i in 8:
		children.append(Child.new(3 * size))
	for turn in size:
		if turn % 10 == 0:
			tub.stir()
		tub.dip(children.pick_random())
	var coins := tub.takings
	var won := 0
	for child in children:
		coins += child.coins
		for prize in PRIZES:
			won += child.prizes.count(prize)
	return [coins, won, tub.parcels.size()]
