const DIRECTIONS: Array[Vector2i] = [Vector2i(1, 0), Vector2i(0, 1), Vector2i(-1, 0), Vector2i(0, -1)]


static func neighbours(cell: Vector2i, side: int, walls: Dictionary[Vector2i, bool]) -> Array[Vector2i]:
	var result: Array[Vector2i] = []
	for direction in DIRECTIONS:
		var next := cell + direction
		if next.x >= 0 and next.x < side and next.y >= 0 and next.y < side and not walls.has(next):
			result.append(next)
	return result


static func run(size: int) -> Array[int]:
	var side := int(sqrt(size))
	var walls: Dictionary[Vector2i, bool] = {}
	for x in side:
		for y in side:
			if x % 4 == 2 and (x + y) % 7 != 0:
				walls[Vector2i(x, y)] = true
	var start := Vector2i.ZERO
	var came_from: Dictionary[Vector2i, Vector2i] = {}
	var distance: Dictionary[Vector2i, int] = {start: 0}
	var queue: Array[Vector2i] = [start]
	var head := 0
	var last := start
	while head < queue.size():
		last = queue[head]
		head += 1
		for cell in neighbours(last, side, walls):
			if not distance.has(cell):
				distance[cell] = distance[last] + 1
				came_from[cell] = last
				queue.append(cell)
	var path: Array[Vector2i] = [last]
	while path[-1] != start:
		path.append(came_from[path[-1]])
	var total := 0
	for steps: int in distance.values():
		total += steps
	return [distance.size(), total, path.size()]
