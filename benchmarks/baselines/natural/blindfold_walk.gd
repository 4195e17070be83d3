const WIDTH := 16
const HEIGHT := 12
const LAWN := Rect2i(0, 0, WIDTH, HEIGHT)
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]


static func scatter_buckets(game: int) -> Dictionary[Vector2i, bool]:
	var buckets: Dictionary[Vector2i, bool] = {}
	for x in range(1, WIDTH - 1):
		for y in HEIGHT:
			if (x * x * 3 + y * 7 + x * y + game) % 11 < 2:
				buckets[Vector2i(x, y)] = true
	return buckets


static func find_route(start: Vector2i, goal: Vector2i, buckets: Dictionary[Vector2i, bool]) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {start: start}
	var frontier: Array[Vector2i] = [start]
	var head := 0
	while head < frontier.size():
		var current := frontier[head]
		head += 1
		if current == goal:
			var route: Array[Vector2i] = []
			while current != start:
				route.append(current)
				current = came_from[current]
			route.reverse()
			return route
		for step in STEPS:
			var next := current + step
			if LAWN.has_point(next) and not buckets.has(next) and not came_from.has(next):
				came_from[next] = current
				frontier.append(next)
	return []


static func run(size: int) -> Array[int]:
	var steps := 0
	var along_fence := 0
	for game in size:
		var start := Vector2i(0, game % HEIGHT)
		var goal := Vector2i(WIDTH - 1, game * 5 % HEIGHT)
		var route := find_route(start, goal, scatter_buckets(game))
		steps += route.size()
		for point in route:
			if point.y == 0 or point.y == HEIGHT - 1:
				along_fence += 1
	return [steps, along_fence]
