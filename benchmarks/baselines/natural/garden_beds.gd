const DIRECTIONS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func run(size: int) -> Array[int]:
	var garden: Dictionary[Vector2i, int] = {}
	for y in size:
		for x in 20:
			garden[Vector2i(x, y)] = (x / 3 + y / 2 + x * y % 5 / 4) % 3
	var seen: Dictionary[Vector2i, bool] = {}
	var beds := 0
	var price := 0
	var largest := 0
	for start in garden:
		if seen.has(start):
			continue
		var crop := garden[start]
		seen[start] = true
		var stack: Array[Vector2i] = [start]
		var area := 0
		var fence := 0
		while not stack.is_empty():
			var cell: Vector2i = stack.pop_back()
			area += 1
			for direction in DIRECTIONS:
				var plot := cell + direction
				if garden.get(plot, -1) != crop:
					fence += 1
				elif not seen.has(plot):
					seen[plot] = true
					stack.append(plot)
		beds += 1
		price += area * fence
		largest = maxi(largest, area)
	return [beds, price, largest]
