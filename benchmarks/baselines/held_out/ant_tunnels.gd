const WIDTH = 20
const HEIGHT = 14
const BOUNDS = Rect2i(0, 0, WIDTH, HEIGHT)
const NEST = Vector2i.ZERO
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]


static func find_trail(pebbles: Dictionary[Vector2i, bool], crumb: Vector2i) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {NEST: NEST}
	var frontier: Array[Vector2i] = [NEST]
	while not frontier.is_empty() and not came_from.has(crumb):
		var reached: Array[Vector2i] = []
		for here in frontier:
			for step in STEPS:
				var cell := here + step
				if not BOUNDS.has_point(cell):
					continue
				if not pebbles.has(cell) and not came_from.has(cell):
					came_from[cell] = here
					reached.append(cell)
		frontier = reached
	var trail: Array[Vector2i] = []
	if came_from.has(crumb):
		while crumb != NEST:
			trail.append(crumb)
			crumb = came_from[crumb]
	return trail


static func run(size: int) -> Array[int]:
	var pebbles: Dictionary[Vector2i, bool] = {}
	for x in WIDTH:
		for y in HEIGHT:
			if (x * 5 + y * y * 3 + x * y) % 7 == 2:
				pebbles[Vector2i(x, y)] = true
	var scent: Dictionary[Vector2i, int] = {}
	var lengths: Array[int] = []
	for trip in size:
		var trail := find_trail(pebbles, Vector2i((trip * 7 + 5) % WIDTH, (trip * 5 + 3) % HEIGHT))
		lengths.append(trail.size())
		for cell in trail:
			scent[cell] = scent.get(cell, 0) + 1
	lengths.append(scent.size())
	lengths.append(0 if scent.is_empty() else scent.values().max())
	return lengths
