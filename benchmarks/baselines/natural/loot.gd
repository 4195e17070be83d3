enum Kind { WEAPON, ARMOUR, POTION }


class Item:
	var name: String
	var kind: Kind
	var value: int
	var weight: int

	func _init(new_name: String, new_kind: Kind, new_value: int, new_weight: int) -> void:
		name = new_name
		kind = new_kind
		value = new_value
		weight = new_weight

	func worth() -> float:
		return float(value) / weight


static func run(size: int) -> Array[String]:
	var items: Array[Item] = []
	for i in size:
		items.append(Item.new("item%d" % i, (i % 3) as Kind, i * 7919 % 100_003, 1 + i % 9))
	var picks: Array[String] = []
	for kind: Kind in Kind.values():
		var matching: Array[Item] = []
		for item in items:
			if item.kind == kind and item.weight < 8:
				matching.append(item)
		var ranked: Array[Item] = matching.duplicate()
		ranked.sort_custom(func(a: Item, b: Item) -> bool: return a.value > b.value)
		var by_load: Array[Item] = matching.duplicate()
		by_load.sort_custom(
			func(a: Item, b: Item) -> bool: return a.weight < b.weight if a.weight != b.weight else a.value > b.value
		)
		var best := matching[0]
		var best_worth := best.worth()
		for item in matching:
			var worth := item.worth()
			if worth > best_worth:
				best = item
				best_worth = worth
		var total := 0
		for item: Item in ranked.slice(0, 10):
			total += item.value
		picks.append("%s %s %s %s %d" % [Kind.keys()[kind], ranked[0].name, by_load[0].name, best.name, total])
	for item in items:
		if item.kind == Kind.POTION and item.value > 200_000:
			picks.append("jackpot")
			break
	return picks
