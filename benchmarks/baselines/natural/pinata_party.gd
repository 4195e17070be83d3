const GUESTS: Array[String] = ["Ada", "Ben", "Cleo", "Dev", "Elsa", "Finn"]
const FLAVOURS: Array[String] = ["toffee", "mint", "fudge", "sherbet"]
const MISS_CHANCE := 0.25


static func fill_pinata(count: int) -> Array[String]:
	var sweets: Array[String] = []
	for i in count:
		sweets.append(FLAVOURS[i % FLAVOURS.size()])
	sweets.shuffle()
	return sweets


static func swing() -> int:
	if randf() < MISS_CHANCE:
		return 0
	return randi_range(1, 4)


static func run(size: int) -> Array[int]:
	var totals: Dictionary[String, int] = {}
	for flavour in FLAVOURS:
		totals[flavour] = 0
	for party in size:
		var pinata := fill_pinata(30 + party % 11)
		var bags: Dictionary[String, Array] = {}
		for guest in GUESTS:
			bags[guest] = []
		while not pinata.is_empty():
			for i in mini(swing(), pinata.size()):
				bags[GUESTS.pick_random()].append(pinata.pop_back())
		for bag: Array in bags.values():
			for sweet: String in bag:
				totals[sweet] += 1
	var result: Array[int] = []
	result.assign(totals.values())
	return result
