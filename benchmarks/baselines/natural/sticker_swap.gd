## Sort through packs of stickers to choose which to show off and which to swap.

enum Topic { ANIMALS, SPACE, FOOTBALL }
enum Rarity { COMMON = 1, RARE, SHINY }


class Sticker:
	var number: int
	var topic: Topic
	var rarity: Rarity
	var creases: int

	func _init(p_number: int, p_topic: Topic, p_rarity: Rarity, p_creases: int) -> void:
		number = p_number
		topic = p_topic
		rarity = p_rarity
		creases = p_creases

	func worth() -> int:
		return rarity * 10 - creases


static func open_pack(pack: int) -> Array[Sticker]:
	var stickers: Array[Sticker] = []
	for i in 24:
		stickers.append(Sticker.new(
			(pack * 7 + i * 13) % 101, ((pack + i) % 3) as Topic, ((i * i + pack) / 2 % 3 + 1) as Rarity, i % 5))
	return stickers


static func by_worth(a: Sticker, b: Sticker) -> bool:
	var difference := a.worth() - b.worth()
	return difference > 0 if difference != 0 else a.number < b.number


static func run(size: int) -> Array[int]:
	var shown := 0
	var swapped := 0
	var best := 0
	for pack in size:
		var stickers := open_pack(pack)
		var keepers: Array[Sticker] = []
		for s in stickers:
			if s.rarity >= Rarity.RARE and s.creases < 4:
				keepers.append(s)
		keepers.sort_custom(by_worth)
		for slot in mini(5, keepers.size()):
			shown += (slot + 1) * keepers[slot].number
		for topic: Topic in Topic.values():
			var cheapest: Sticker = null
			var lowest := 0
			var newest: Sticker = null
			for s in stickers:
				if s.topic != topic:
					continue
				var worth := s.worth()
				if cheapest == null or worth < lowest:
					cheapest = s
					lowest = worth
				if newest == null or s.number > newest.number:
					newest = s
			swapped += cheapest.number
			best += newest.worth()
	return [shown, swapped, best]
