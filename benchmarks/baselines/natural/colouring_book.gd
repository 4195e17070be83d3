const SIDE := 14
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func fill(page: Dictionary[Vector2i, int], start: Vector2i) -> Dictionary[Vector2i, bool]:
	var colour := page[start]
	var patch: Dictionary[Vector2i, bool] = {start: true}
	var stack: Array[Vector2i] = [start]
	while not stack.is_empty():
		var point: Vector2i = stack.pop_back()
		for step in STEPS:
			var near := point + step
			if not patch.has(near) and page.get(near, -1) == colour:
				patch[near] = true
				stack.append(near)
	return patch


@warning_ignore("integer_division")
static func run(size: int) -> Array[int]:
	var patches := 0
	var squares := 0
	var largest := 0
	for number in size:
		var page: Dictionary[Vector2i, int] = {}
		for y in SIDE:
			for x in SIDE:
				page[Vector2i(x, y)] = (x * x / 11 + (y + number) / 3) % 3
		var painted: Dictionary[Vector2i, bool] = {}
		for point in page:
			if painted.has(point):
				continue
			var patch := fill(page, point)
			painted.merge(patch)
			patches += 1
			squares += patch.size() * page[point]
			largest = maxi(largest, patch.size())
	return [patches, squares, largest]
