static func deal(deck: Array[int]) -> Array[Array]:
	deck.shuffle()
	var cut := randi_range(1, deck.size() - 1)
	var stock: Array[int] = deck.slice(cut)
	stock.append_array(deck.slice(0, cut))
	var piles: Array[Array] = []
	for n in range(1, 8):
		var pile: Array[int] = []
		for i in n:
			pile.append(stock.pop_back())
		piles.append(pile)
	if randf() < 0.5:
		stock.reverse()
	piles.append(stock)
	return piles


static func run(size: int) -> Array[int]:
	var deck: Array[int] = []
	deck.assign(range(52))
	var pips := 0
	var kings := 0
	var in_stock := 0
	for i in size:
		var piles := deal(deck)
		in_stock += piles[-1].size()
		for pile in piles:
			for card: int in pile:
				var rank := card % 13 + 1
				pips += rank
				if rank == 13:
					kings += 1
	return [pips, kings, in_stock]
