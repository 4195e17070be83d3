const PLAYERS := 6
const STARTING_MARBLES := 20
const CALLS: Array[String] = ["odd", "even"]


static func guess(honest_hint: String) -> String:
	if randf() < 0.2:
		return honest_hint
	return CALLS.pick_random()


static func run(size: int) -> String:
	var bags: Array[int] = []
	bags.resize(PLAYERS)
	bags.fill(STARTING_MARBLES)
	var borrowed := 0
	var right := 0
	var wrong := 0
	for turn in size:
		var hider := turn % PLAYERS
		var guesser := (hider + randi_range(1, PLAYERS - 1)) % PLAYERS
		if bags[hider] == 0:
			bags[hider] += 5
			borrowed += 5
		var handful := randi_range(1, mini(bags[hider], 8))
		var parity := "odd" if handful % 2 == 1 else "even"
		if guess(parity) == parity:
			bags[hider] -= handful
			bags[guesser] += handful
			right += 1
		else:
			var forfeit := mini(handful, bags[guesser])
			bags[guesser] -= forfeit
			bags[hider] += forfeit
			wrong += 1
	var in_debt := 0
	var total := 0
	for bag in bags:
		total += bag
		if bag < 0:
			in_debt += 1
	return "%d turns, %d marbles, %d in debt" % [right + wrong, total - borrowed, in_debt]
