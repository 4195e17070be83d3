const RANKS := 13
const SUITS := 4
const STRIDES: Array[int] = [3, 5, 7, 9, 11]


static func deal(game: int, count: int) -> Array[int]:
	var stride := STRIDES[game % 5]
	var hand: Array[int] = []
	for i in count:
		hand.append((game * 17 + i * stride) % (RANKS * SUITS))
	return hand


static func runs(hand: Array[int]) -> Array[Array]:
	var found: Array[Array] = []
	var current: Array[int] = []
	for card in hand:
		if not current.is_empty() and (card != current[-1] + 1 or card % RANKS == 0):
			if current.size() >= 3:
				found.append(current)
			current = []
		current.append(card)
	if current.size() >= 3:
		found.append(current)
	return found


static func sets(hand: Array[int]) -> Array[Array]:
	var found: Array[Array] = []
	for rank in RANKS:
		var same: Array[int] = []
		for card in hand:
			if card % RANKS == rank:
				same.append(card)
		if same.size() >= 3:
			found.append(same)
	return found


static func melds(hand: Array[int]) -> Array[Array]:
	var found := runs(hand)
	found.append_array(sets(hand))
	return found


static func run(size: int) -> int:
	var total := 0
	for game in size:
		var hand := deal(game, 26)
		hand.sort()
		var place := 0
		for meld: Array[int] in melds(hand):
			place += 1
			total += place
			for card in meld:
				total += mini(card % RANKS + 1, 10)
	return total
