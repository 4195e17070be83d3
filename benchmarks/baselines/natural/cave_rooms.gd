const STEPS: Array[Vector2i] = [Vector2i(0, 1), Vector2i(1, 0), Vector2i(0, -1), Vector2i(-1, 0)]


static func run(size: int) -> Array[int]:
	var side := int(sqrt(size))
	var cave: Array[String] = []
	for y in side:
		var row := ""
		for x in side:
			row += "#" if (x * x + y * 3) % 7 < 3 else "."
		cave.append(row)
	var seen: Dictionary[Vector2i, bool] = {}
	var rooms: Array[Array] = []
	for y in side:
		for x in side:
			var start := Vector2i(x, y)
			if cave[y][x] == "#" or seen.has(start):
				continue
			seen[start] = true
			var stack: Array[Vector2i] = [start]
			var room: Array[Vector2i] = []
			while not stack.is_empty():
				var cell: Vector2i = stack.pop_back()
				room.append(cell)
				for step in STEPS:
					var next := cell + step
					if next.x < 0 or next.x >= side or next.y < 0 or next.y >= side:
						continue
					if cave[next.y][next.x] == "." and not seen.has(next):
						seen[next] = true
						stack.append(next)
			rooms.append(room)
	var largest := rooms[0]
	for room in rooms:
		if room.size() > largest.size():
			largest = room
	var total := 0
	for cell: Vector2i in largest:
		total += cell.x
	@warning_ignore("integer_division")
	return [rooms.size(), largest.size(), total / largest.size()]
