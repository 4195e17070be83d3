const HOUSE: Array[String] = [
	"......#.......",
	".####.#.#####.",
	".#....#.....#.",
	".#.####.###.#.",
	".#........#...",
	".######.#.###.",
	"......#.#.....",
	"####..#.#####.",
	"..............",
]
const DIRECTIONS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func route_length(open: Dictionary[Vector2i, bool], start: Vector2i, hider: Vector2i) -> int:
	var came_from: Dictionary[Vector2i, Vector2i] = {start: start}
	var frontier: Array[Vector2i] = [start]
	while not frontier.is_empty() and not came_from.has(hider):
		var reached: Array[Vector2i] = []
		for here in frontier:
			for direction in DIRECTIONS:
				var step := here + direction
				if open.has(step) and not came_from.has(step):
					came_from[step] = here
					reached.append(step)
		frontier = reached
	if not came_from.has(hider):
		return 0
	var length := 0
	var cell := hider
	while cell != start:
		cell = came_from[cell]
		length += 1
	return length


static func run(size: int) -> int:
	var spots: Array[Vector2i] = []
	var open: Dictionary[Vector2i, bool] = {}
	for y in HOUSE.size():
		var row := HOUSE[y]
		for x in row.length():
			if row[x] == ".":
				spots.append(Vector2i(x, y))
				open[Vector2i(x, y)] = true
	var seeker := spots[0]
	var walked := 0
	for game in size:
		var hider := spots[(game * 37 + 11) % spots.size()]
		walked += route_length(open, seeker, hider)
		seeker = hider
	return walked
