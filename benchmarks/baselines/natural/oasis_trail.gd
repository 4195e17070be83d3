const WIDTH = 20
const HEIGHT = 14
const BOUNDS = Rect2i(0, 0, WIDTH, HEIGHT)
const DIRECTIONS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]


static func neighbours(cell: Vector2i) -> Array[Vector2i]:
	var around: Array[Vector2i] = []
	for direction in DIRECTIONS:
		var next := cell + direction
		if BOUNDS.has_point(next):
			around.append(next)
	return around


static func find_trail(start: Vector2i, oasis: Vector2i, rocks: Dictionary[Vector2i, bool]) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {start: start}
	var frontier: Array[Vector2i] = [start]
	while not frontier.is_empty() and not came_from.has(oasis):
		var upcoming: Array[Vector2i] = []
		for cell in frontier:
			for step in neighbours(cell):
				if not rocks.has(step) and not came_from.has(step):
					came_from[step] = cell
					upcoming.append(step)
		frontier = upcoming
	if not came_from.has(oasis):
		return []
	var trail: Array[Vector2i] = [oasis]
	while trail[-1] != start:
		trail.append(came_from[trail[-1]])
	trail.reverse()
	return trail


static func run(size: int) -> Array[int]:
	var results: Array[int] = []
	for day in size:
		var rocks: Dictionary[Vector2i, bool] = {}
		for x in range(1, WIDTH - 1):
			for y in HEIGHT:
				if (x * x + y * 7 + x * y + day) % 11 < 2:
					rocks[Vector2i(x, y)] = true
		var trail := find_trail(Vector2i(0, day % HEIGHT), Vector2i(WIDTH - 1, day * 5 % HEIGHT), rocks)
		var total := 0
		for i in trail.size():
			total += i * (trail[i].x + trail[i].y)
		results.append(total)
	return results
