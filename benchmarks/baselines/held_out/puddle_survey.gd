const WIDTH = 28
const HEIGHT = 20
const RAINDROPS = 320
const DIRECTIONS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func rain(rng_state: int) -> Dictionary[Vector2i, int]:
	var depths: Dictionary[Vector2i, int] = {}
	for drop in RAINDROPS:
		rng_state = rng_state * 48271 % 2147483647
		@warning_ignore("integer_division")
		var cell := Vector2i(rng_state % WIDTH, rng_state / WIDTH % HEIGHT)
		depths[cell] = depths.get(cell, 0) + 1
	return depths


## Returns how much water the puddle holds (x) and how many dry cells touch it (y).
static func explore(
	start: Vector2i, depths: Dictionary[Vector2i, int], seen: Dictionary[Vector2i, bool]
) -> Vector2i:
	var water := 0
	var shore: Dictionary[Vector2i, bool] = {}
	var stack: Array[Vector2i] = [start]
	seen[start] = true
	while not stack.is_empty():
		var cell: Vector2i = stack.pop_back()
		water += depths[cell]
		for direction in DIRECTIONS:
			var neighbour := cell + direction
			if not depths.has(neighbour):
				shore[neighbour] = true
			elif not seen.has(neighbour):
				seen[neighbour] = true
				stack.append(neighbour)
	return Vector2i(water, shore.size())


static func run(size: int) -> Array[int]:
	var report: Array[int] = []
	for shower in size:
		var depths := rain(2024 + shower * 97)
		var seen: Dictionary[Vector2i, bool] = {}
		var puddles := 0
		var biggest := 0
		var total_shore := 0
		for cell in depths:
			if seen.has(cell):
				continue
			var puddle := explore(cell, depths, seen)
			puddles += 1
			biggest = maxi(biggest, puddle.x)
			total_shore += puddle.y
		report.append_array([puddles, biggest, total_shore])
	return report
