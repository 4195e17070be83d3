const SIDE = 16
const DIRECTIONS: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]


static func flood(start: Vector2i, wet: Dictionary[Vector2i, bool]) -> Dictionary[Vector2i, bool]:
	var puddle: Dictionary[Vector2i, bool] = {start: true}
	var stack: Array[Vector2i] = [start]
	while not stack.is_empty():
		var here: Vector2i = stack.pop_back()
		for direction in DIRECTIONS:
			var tile := here + direction
			if wet.has(tile) and not puddle.has(tile):
				puddle[tile] = true
				stack.append(tile)
	return puddle


static func shoreline(puddle: Dictionary[Vector2i, bool], wet: Dictionary[Vector2i, bool]) -> int:
	var length := 0
	for tile in puddle:
		for direction in DIRECTIONS:
			if not wet.has(tile + direction):
				length += 1
	return length


static func run(size: int) -> Array[int]:
	var heights: Dictionary[Vector2i, int] = {}
	for x in SIDE:
		for y in SIDE:
			heights[Vector2i(x, y)] = (x * x + 3 * y * y + x * y) / 5 % 10
	var results: Array[int] = []
	for shower in size:
		var level := 3 + shower % 5
		var wet: Dictionary[Vector2i, bool] = {}
		for tile in heights:
			if heights[tile] < level:
				wet[tile] = true
		var mapped: Dictionary[Vector2i, bool] = {}
		var puddles: Array[Vector2i] = []
		for tile in wet:
			if mapped.has(tile):
				continue
			var puddle := flood(tile, wet)
			mapped.merge(puddle)
			puddles.append(Vector2i(puddle.size(), shoreline(puddle, wet)))
		var biggest: Vector2i = puddles.max()
		results.append_array([puddles.size(), biggest.x, biggest.y])
	return results
