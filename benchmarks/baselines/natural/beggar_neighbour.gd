const MAX_TURNS := 600


static func deal(game: int) -> Array[Array]:
	var pack: Array[int] = []
	for card in 52:
		pack.append(maxi(0, card % 13 - 8))
	var state := game + 1
	for i in range(51, 0, -1):
		state = state * 48271 % 2147483647
		var j := state % (i + 1)
		var held := pack[i]
		pack[i] = pack[j]
		pack[j] = held
	return [pack.slice(0, 26), pack.slice(26)]


## Returns the winner in x and the number of turns in y.
static func play(hands: Array[Array]) -> Vector2i:
	var pile: Array[int] = []
	var player := 0
	var owed := 0
	var turns := 0
	while not hands[player].is_empty() and turns < MAX_TURNS:
		var card: int = hands[player].pop_front()
		pile.append(card)
		turns += 1
		if card > 0:
			owed = card
			player = 1 - player
		elif owed > 0:
			owed -= 1
			if owed == 0:
				player = 1 - player
				hands[player].append_array(pile)
				pile.clear()
		else:
			player = 1 - player
	return Vector2i(1 - player, turns)


static func run(size: int) -> Array[int]:
	var wins: Array[int] = [0, 0]
	var played := 0
	for game in size:
		var outcome := play(deal(game))
		wins[outcome.x] += 1
		played += outcome.y
	return [wins[0], wins[1], played]
