## Find the shortest way through a series of hedge mazes and walk it back.

const SIDE := 16
const BOUNDS := Rect2i(0, 0, SIDE, SIDE)
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]


static func plant_hedges(level: int) -> Dictionary[Vector2i, bool]:
	var hedges: Dictionary[Vector2i, bool] = {}
	for y in range(1, SIDE - 1):
		for x in SIDE:
			if (x * x + y * 7 + x * y + level) % 9 < 2:
				hedges[Vector2i(x, y)] = true
	return hedges


static func find_path(hedges: Dictionary[Vector2i, bool], start: Vector2i, goal: Vector2i) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {start: start}
	var frontier: Array[Vector2i] = [start]
	var head := 0
	while head < frontier.size():
		var cell := frontier[head]
		head += 1
		if cell == goal:
			var path: Array[Vector2i] = [cell]
			while cell != start:
				cell = came_from[cell]
				path.append(cell)
			path.reverse()
			return path
		for step in STEPS:
			var next := cell + step
			if BOUNDS.has_point(next) and not hedges.has(next) and not came_from.has(next):
				came_from[next] = cell
				frontier.append(next)
	return []


static func run(size: int) -> Array[int]:
	var steps := 0
	var checksum := 0
	for level in size:
		var path := find_path(plant_hedges(level), Vector2i(level % SIDE, 0), Vector2i(level * 5 % SIDE, SIDE - 1))
		steps += path.size()
		for i in path.size():
			var cell := path[i]
			checksum += i * (cell.x + cell.y * SIDE)
	return [steps, checksum]
