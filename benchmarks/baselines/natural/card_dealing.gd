static func roll(dice: int) -> int:
	var total := 0
	for die in dice:
		total += randi_range(1, 6)
	return total


static func run(size: int) -> Array[int]:
	var deck: Array[int] = []
	deck.assign(range(52))
	var dealt := 0
	var fair_rolls := 0
	var outcomes := 0
	for turn in size:
		deck.shuffle()
		var hand: Array[int] = deck.slice(0, 5)
		if hand.pick_random() in hand:
			dealt += hand.size()
		var rolled := roll(3)
		if rolled >= 3 and rolled <= 18:
			fair_rolls += 1
		var hits := 0
		var misses := 0
		for shot in 10:
			if randf() < 0.3:
				hits += 1
			else:
				misses += 1
		var damage := randf_range(5.0, 10.0)
		if damage >= 5.0:
			outcomes += hits + misses
	var total := 0
	for card in deck:
		total += card
	return [total, dealt, fair_rolls, outcomes]
