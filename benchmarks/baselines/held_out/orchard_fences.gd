const SIDE := 10
const FRUITS: Array[String] = ["apple", "pear", "plum"]
const PRICES: Dictionary[String, int] = {"apple": 2, "pear": 3, "plum": 5}
const DIRECTIONS: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]


static func plant(season: int) -> Dictionary[Vector2i, String]:
	var orchard: Dictionary[Vector2i, String] = {}
	for y in SIDE:
		for x in SIDE:
			if (x * 3 + y * 5 + season) % 13 != 0:
				@warning_ignore("integer_division")
				orchard[Vector2i(x, y)] = FRUITS[(x / 3 + y / 2 + (x * y + season) / 17) % 3]
	return orchard


static func score(orchard: Dictionary[Vector2i, String]) -> int:
	var seen: Dictionary[Vector2i, bool] = {}
	var points := 0
	for start in orchard:
		if seen.has(start):
			continue
		var fruit := orchard[start]
		seen[start] = true
		var stack: Array[Vector2i] = [start]
		var area := 0
		var fence := 0
		while not stack.is_empty():
			var cell: Vector2i = stack.pop_back()
			area += 1
			for direction in DIRECTIONS:
				var spot := cell + direction
				if orchard.get(spot, "") != fruit:
					fence += 1
				elif not seen.has(spot):
					seen[spot] = true
					stack.append(spot)
		points += area * area * PRICES[fruit] - fence
	return points


static func run(size: int) -> int:
	var total := 0
	for season in size:
		total += score(plant(season))
	return total
