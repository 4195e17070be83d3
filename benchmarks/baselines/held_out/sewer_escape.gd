const WIDTH := 16
const HEIGHT := 12
const BOUNDS := Rect2i(0, 0, WIDTH, HEIGHT)
const DIRECTIONS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]


static func build_walls(level: int) -> Dictionary[Vector2i, bool]:
	var walls: Dictionary[Vector2i, bool] = {}
	for x in WIDTH:
		for y in HEIGHT:
			if (x * 7 + y * y * 3 + x * y + level) % 11 < 2:
				walls[Vector2i(x, y)] = true
	return walls


static func find_path(start: Vector2i, grates: Dictionary[Vector2i, bool], walls: Dictionary[Vector2i, bool]) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {start: start}
	var frontier: Array[Vector2i] = [start]
	while not frontier.is_empty():
		var following: Array[Vector2i] = []
		for cell in frontier:
			if grates.has(cell):
				var path: Array[Vector2i] = [cell]
				while path[-1] != start:
					path.append(came_from[path[-1]])
				path.reverse()
				return path
			for direction in DIRECTIONS:
				var step := cell + direction
				if not BOUNDS.has_point(step):
					continue
				if not walls.has(step) and not came_from.has(step):
					came_from[step] = cell
					following.append(step)
		frontier = following
	return []


static func run(size: int) -> int:
	var total := 0
	for level in size:
		var grates: Dictionary[Vector2i, bool] = {
			Vector2i(WIDTH - 1, level % HEIGHT): true,
			Vector2i(WIDTH - 3, HEIGHT - 1): true,
		}
		var path := find_path(Vector2i(0, level * 5 % HEIGHT), grates, build_walls(level))
		total += path.size() * 100
		for cell in path:
			total += cell.x + 2 * cell.y
	return total
