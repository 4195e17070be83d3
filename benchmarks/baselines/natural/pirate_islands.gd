## Flood-fill pirate maps to count the islands, their coasts and the richest hoard.

const DIRECTIONS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func draw_map(state: int) -> Dictionary[Vector2i, int]:
	var land: Dictionary[Vector2i, int] = {}
	for y in 14:
		for x in 14:
			state = (state * 1103515245 + 12345) % 2147483648
			if state / 256 % 100 < 52:
				land[Vector2i(x, y)] = state / 65536 % 6
	return land


static func run(size: int) -> Array[int]:
	var islands := 0
	var coast := 0
	var richest := 0
	for voyage in size:
		var land := draw_map(voyage + 1)
		var visited: Dictionary[Vector2i, bool] = {}
		for start in land:
			if visited.has(start):
				continue
			visited[start] = true
			var stack: Array[Vector2i] = [start]
			var gold := 0
			while not stack.is_empty():
				var pos: Vector2i = stack.pop_back()
				gold += land[pos]
				for direction in DIRECTIONS:
					var other := pos + direction
					if not land.has(other):
						coast += 1
					elif not visited.has(other):
						visited[other] = true
						stack.append(other)
			islands += 1
			richest = maxi(richest, gold)
	return [islands, coast, richest]
