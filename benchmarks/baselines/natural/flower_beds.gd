const SIDE = 14
const COLOURS: Array[String] = ["red", "yellow", "blue"]
const DIRECTIONS: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]


static func plant(season: int) -> Dictionary[Vector2i, String]:
	var garden: Dictionary[Vector2i, String] = {}
	for y in SIDE:
		for x in SIDE:
			if (x * 5 + y * 3 + season) % 13 != 0:
				garden[Vector2i(x, y)] = COLOURS[(x / 3 + y / 2 * (x / 5) + season) % 3]
	return garden


## Returns the bed's area (x) and its fence length (y).
static func measure(garden: Dictionary[Vector2i, String], start: Vector2i, seen: Dictionary[Vector2i, bool]) -> Vector2i:
	var colour := garden[start]
	var stack: Array[Vector2i] = [start]
	seen[start] = true
	var area := 0
	var fence := 0
	while not stack.is_empty():
		var cell: Vector2i = stack.pop_back()
		area += 1
		for direction in DIRECTIONS:
			var spot := cell + direction
			if garden.get(spot, "") != colour:
				fence += 1
			elif not seen.has(spot):
				seen[spot] = true
				stack.append(spot)
	return Vector2i(area, fence)


static func run(size: int) -> Array[int]:
	var beds := 0
	var biggest := 0
	var price := 0
	for season in size:
		var garden := plant(season)
		var seen: Dictionary[Vector2i, bool] = {}
		for spot in garden:
			if seen.has(spot):
				continue
			var bed := measure(garden, spot, seen)
			beds += 1
			biggest = maxi(biggest, bed.x)
			price += bed.x * bed.y
	return [beds, biggest, price]
