const SIDE := 12
const DIRECTIONS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func lay_pebbles(state: int) -> Dictionary[Vector2i, int]:
	var owners: Dictionary[Vector2i, int] = {}
	for move in 110:
		state = (state * 1103515245 + 12345) % 2147483648
		var slab := Vector2i(state / 256 % SIDE, state / 65536 % SIDE)
		if not owners.has(slab):
			owners[slab] = move % 2
	return owners


static func fort_at(start: Vector2i, owners: Dictionary[Vector2i, int]) -> Dictionary[Vector2i, bool]:
	var player := owners[start]
	var fort: Dictionary[Vector2i, bool] = {start: true}
	var stack: Array[Vector2i] = [start]
	while not stack.is_empty():
		var current: Vector2i = stack.pop_back()
		for direction in DIRECTIONS:
			var slab := current + direction
			if not fort.has(slab) and owners.get(slab, -1) == player:
				fort[slab] = true
				stack.append(slab)
	return fort


static func run(size: int) -> Array[int]:
	var scores: Array[int] = [0, 0]
	for game in size:
		var owners := lay_pebbles(game)
		var counted: Dictionary[Vector2i, bool] = {}
		for slab in owners:
			if counted.has(slab):
				continue
			var fort := fort_at(slab, owners)
			counted.merge(fort)
			scores[owners[slab]] += fort.size() * fort.size()
	return scores
