const WIDTH := 14
const HEIGHT := 10
const BOUNDS := Rect2i(0, 0, WIDTH, HEIGHT)
const STROKES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]


class Pool:
	var floats: Dictionary[Vector2i, bool] = {}
	var swimmers: Dictionary[Vector2i, int] = {}

	func _init(game: int) -> void:
		for x in WIDTH:
			for y in HEIGHT:
				if (x * x + 3 * y + x * y + game) % 7 < 2:
					floats[Vector2i(x, y)] = true
		for i in 8:
			swimmers[Vector2i((game + i * 5) % WIDTH, (game * 2 + i * 3) % HEIGHT)] = i + 1

	func is_water(cell: Vector2i) -> bool:
		return BOUNDS.has_point(cell) and not floats.has(cell)

	func cove(start: Vector2i) -> Dictionary[Vector2i, bool]:
		var seen: Dictionary[Vector2i, bool] = {start: true}
		var stack: Array[Vector2i] = [start]
		while not stack.is_empty():
			var cell: Vector2i = stack.pop_back()
			for stroke in STROKES:
				var next := cell + stroke
				if is_water(next) and not seen.has(next):
					seen[next] = true
					stack.append(next)
		return seen


static func run(size: int) -> Array[int]:
	var explored := 0
	var points := 0
	var escaped := 0
	for game in size:
		var pool := Pool.new(game)
		var cove := pool.cove(Vector2i(WIDTH / 2, game % HEIGHT))
		explored += cove.size()
		for place in pool.swimmers:
			if cove.has(place):
				points += pool.swimmers[place]
			else:
				escaped += 1
	return [explored, points, escaped]
