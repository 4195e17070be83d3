const CHILDREN := 14


static func play(game: int) -> int:
	var ring: Array[int] = []
	ring.assign(range(CHILDREN))
	var bench: Array[int] = []
	var song := 0
	while ring.size() > 1:
		song += 1
		var beats := (game + song * song) % 9 + 1
		for i in beats % ring.size():
			ring.append(ring.pop_front())
		bench.append(ring.pop_front())
		if song % 4 == 0:
			# The child who has sat out longest gets another go.
			ring.append(bench.pop_front())
	return ring[0]


static func run(size: int) -> Array[int]:
	var wins: Array[int] = []
	wins.resize(CHILDREN)
	for game in size:
		wins[play(game)] += 1
	return wins
