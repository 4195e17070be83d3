const FAMILIES := 11
const MEMBERS := 4
const PLAYERS := 4
const TURNS := 30


class Table:
	var hands: Array[Array] = []

	func _init() -> void:
		var deck := range(FAMILIES * MEMBERS)
		deck.shuffle()
		for seat in PLAYERS:
			hands.append(deck.slice(seat, deck.size(), PLAYERS))

	func take_turn(seat: int) -> void:
		var mine := hands[seat]
		var theirs: Array = hands.pick_random()
		if is_same(theirs, mine) or theirs.is_empty():
			return
		mine.append(theirs.pop_at(randi_range(0, theirs.size() - 1)))
		if randf() < 0.2:
			mine.shuffle()

	func complete_families() -> int:
		var found := PackedInt32Array()
		found.resize(FAMILIES)
		for hand in hands:
			for card: int in hand:
				found[card / MEMBERS] += 1
		return found.count(MEMBERS)


static func run(size: int) -> String:
	var families := 0
	var cards := 0
	for game in size:
		var table := Table.new()
		for turn in TURNS:
			table.take_turn(turn % PLAYERS)
		families += table.complete_families()
		for hand in table.hands:
			cards += hand.size()
	return "%d families, %d cards" % [families, cards]
