const CARDS = 32
const MAX_TRICKS = 120


static func deal(game: int, left: Array[int], right: Array[int]) -> void:
	var deck: Array[int] = []
	for card in CARDS:
		deck.append(card % 8 + 1)
	while not deck.is_empty():
		var cut := (game + deck.size()) % 11 % deck.size()
		deck = deck.slice(cut) + deck.slice(0, cut)
		var hand := left if deck.size() % 2 == 0 else right
		hand.append(deck.pop_back())


static func duel(left: Array[int], right: Array[int]) -> int:
	var table: Array[int] = []
	var tricks := 0
	while not left.is_empty() and not right.is_empty() and tricks < MAX_TRICKS:
		var a: int = left.pop_front()
		var b: int = right.pop_front()
		table.append(a)
		table.append(b)
		tricks += 1
		if a != b:
			var winner := left if a > b else right
			winner.append_array(table)
			table.clear()
	return tricks


static func run(size: int) -> Array[int]:
	var tricks := 0
	var left_wins := 0
	var margin := 0
	for game in size:
		var left: Array[int] = []
		var right: Array[int] = []
		deal(game, left, right)
		tricks += duel(left, right)
		if left.size() > right.size():
			left_wins += 1
		margin += absi(left.size() - right.size())
	return [tricks, left_wins, margin]
