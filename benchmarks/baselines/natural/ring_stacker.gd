const PLAYERS := 4


static func solve(rings: int, source: int, target: int, spare: int, moves: Array[Vector2i]) -> void:
	if rings == 1:
		moves.append(Vector2i(source, target))
		return
	solve(rings - 1, source, spare, target, moves)
	moves.append(Vector2i(source, target))
	solve(rings - 1, spare, target, source, moves)


static func run(size: int) -> Array[int]:
	var lifted: Array[int] = [0, 0, 0, 0]
	var unfinished := 0
	for game in size:
		var rings := 3 + game % 4
		var pegs: Array[Array] = [range(rings, 0, -1), [], []]
		var patience := 45 + game % 30
		var moves: Array[Vector2i] = []
		solve(rings, 0, 2, 1, moves)
		for turn in mini(patience, moves.size()):
			var move := moves[turn]
			var ring: int = pegs[move.x].pop_back()
			pegs[move.y].append(ring)
			lifted[turn % PLAYERS] += ring
		unfinished += rings - pegs[2].size()
	lifted.append(unfinished)
	return lifted
