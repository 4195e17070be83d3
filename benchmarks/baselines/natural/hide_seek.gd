const WIDTH := 18
const HEIGHT := 14
const GARDEN := Rect2i(0, 0, WIDTH, HEIGHT)
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func plant_bushes(game: int) -> Dictionary[Vector2i, bool]:
	var bushes: Dictionary[Vector2i, bool] = {}
	for x in range(1, WIDTH):
		for y in HEIGHT:
			if (x * x + 3 * y + x * y + game) % 5 == 0:
				bushes[Vector2i(x, y)] = true
	return bushes


static func search(start: Vector2i, bushes: Dictionary[Vector2i, bool]) -> Dictionary[Vector2i, int]:
	var distance: Dictionary[Vector2i, int] = {start: 0}
	var frontier: Array[Vector2i] = [start]
	while not frontier.is_empty():
		var upcoming: Array[Vector2i] = []
		for cell in frontier:
			for step in STEPS:
				var next := cell + step
				if not GARDEN.has_point(next):
					continue
				if not bushes.has(next) and not distance.has(next):
					distance[next] = distance[cell] + 1
					upcoming.append(next)
		frontier = upcoming
	return distance


static func run(size: int) -> Array[int]:
	var found := 0
	var paces := 0
	for game in size:
		var distance := search(Vector2i(0, game % HEIGHT), plant_bushes(game))
		for child in 6:
			var spot := Vector2i((child * 7 + game) % WIDTH, (child * 5 + game * 3) % HEIGHT)
			if distance.has(spot):
				found += 1
				paces += distance[spot]
	return [found, paces]
