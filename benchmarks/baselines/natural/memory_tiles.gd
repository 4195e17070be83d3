const PICTURES: Array[String] = ["camel", "cactus", "lizard", "tent", "palm", "dune", "beetle", "sun", "well", "fox"]


static func deal() -> Array[String]:
	var tiles: Array[String] = PICTURES.duplicate()
	tiles.append_array(PICTURES)
	tiles.shuffle()
	return tiles


## Fills `won` and returns the number of flips.
static func play(tiles: Array[String], won: Array[String]) -> int:
	var unseen := range(tiles.size())
	var remembered: Dictionary[String, int] = {}
	var flips := 0
	while not unseen.is_empty():
		var spot: int = unseen.pop_at(randi() % unseen.size())
		var picture := tiles[spot]
		flips += 1
		if remembered.has(picture):
			remembered.erase(picture)
			won.append(picture)
		else:
			remembered[picture] = spot
	return flips


static func run(size: int) -> Array[int]:
	var flips := 0
	var cleared := 0
	var scores: Array[int] = [0, 0, 0]
	for game in size:
		var won: Array[String] = []
		flips += play(deal(), won)
		var expected := PICTURES.duplicate()
		expected.sort()
		won.sort()
		if won == expected:
			cleared += 1
		scores[randi_range(0, 2)] += won.size()
	return [flips, cleared, scores[0] + scores[1] + scores[2]]
