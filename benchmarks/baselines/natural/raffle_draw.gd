const PRIZES: Array[String] = ["kite", "yo-yo", "whistle", "crayons", "jigsaw"]


class Child:
	var coins: int
	var prizes: Array[String] = []

	func _init(p_coins: int) -> void:
		coins = p_coins


static func sell_tickets(children: Array[Child]) -> Array[int]:
	var drum: Array[int] = []
	for index in children.size():
		var bought := randi_range(1, 5)
		if randf() < 0.25:
			bought += 2
		children[index].coins -= bought
		for i in bought:
			drum.append(index)
	return drum


static func run(size: int) -> Array[int]:
	var coins := 0
	var awarded := 0
	for fair in size:
		var children: Array[Child] = []
		for i in 12:
			children.append(Child.new(10 + (fair + i) % 4))
		var drum := sell_tickets(children)
		coins += drum.size()
		drum.shuffle()
		for i in 8:
			var winner: int = drum.pop_back()
			children[winner].prizes.append(PRIZES.pick_random())
		for child in children:
			coins += child.coins
			awarded += child.prizes.size()
	return [coins, awarded]
