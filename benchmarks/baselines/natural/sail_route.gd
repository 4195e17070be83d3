const SIDE := 16
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]


static func find_route(start: Vector2i, goal: Vector2i, reefs: Dictionary[Vector2i, bool]) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {start: start}
	var frontier: Array[Vector2i] = [start]
	while not frontier.is_empty() and not came_from.has(goal):
		var reached: Array[Vector2i] = []
		for cell in frontier:
			for step in STEPS:
				var next := cell + step
				if next.x < 0 or next.x >= SIDE or next.y < 0 or next.y >= SIDE:
					continue
				if not reefs.has(next) and not came_from.has(next):
					came_from[next] = cell
					reached.append(next)
		frontier = reached
	if not came_from.has(goal):
		return []
	var route: Array[Vector2i] = [goal]
	while route[-1] != start:
		route.append(came_from[route[-1]])
	route.reverse()
	return route


static func run(size: int) -> Array[int]:
	var legs := 0
	var easting := 0
	for chart in size:
		var reefs: Dictionary[Vector2i, bool] = {}
		for i in 50:
			reefs[Vector2i((i * 7 + chart) % SIDE, (i * i + chart * 3) % 13 + 1)] = true
		var route := find_route(Vector2i.ZERO, Vector2i(SIDE - 1, SIDE - 1), reefs)
		legs += route.size()
		for cell in route:
			easting += cell.x
	return [legs, easting]
