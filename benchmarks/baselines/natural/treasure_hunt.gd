const WIDTH := 20
const HEIGHT := 16
const BOUNDS := Rect2i(0, 0, WIDTH, HEIGHT)
const STEPS: Array[Vector2i] = [Vector2i(1, 0), Vector2i(-1, 0), Vector2i(0, 1), Vector2i(0, -1)]


static func distances(start: Vector2i, trees: Dictionary[Vector2i, bool]) -> Dictionary[Vector2i, int]:
	var found: Dictionary[Vector2i, int] = {start: 0}
	var frontier: Array[Vector2i] = [start]
	while not frontier.is_empty():
		var following: Array[Vector2i] = []
		for cell in frontier:
			for step in STEPS:
				var next := cell + step
				if not BOUNDS.has_point(next):
					continue
				if not trees.has(next) and not found.has(next):
					found[next] = found[cell] + 1
					following.append(next)
		frontier = following
	return found


static func run(size: int) -> Array[int]:
	var walked := 0
	var lost := 0
	for level in size:
		var trees: Dictionary[Vector2i, bool] = {}
		for x in WIDTH:
			for y in HEIGHT:
				if (x * 7 + y * y + level) % 6 == 0:
					trees[Vector2i(x, y)] = true
		var found := distances(BOUNDS.get_center(), trees)
		for i in 10:
			var chest := Vector2i((i * 7 + level) % WIDTH, (i * 5) % HEIGHT)
			if found.has(chest):
				walked += found[chest]
			else:
				lost += 1
	return [walked, lost]
