const SIDE := 24


static func ring(cx: int, cy: int, radius: int) -> Array[Vector2i]:
	var tiles: Array[Vector2i] = []
	for i in radius:
		tiles.append(Vector2i(cx + i, cy - radius + i))
		tiles.append(Vector2i(cx + radius - i, cy + i))
		tiles.append(Vector2i(cx - i, cy + radius - i))
		tiles.append(Vector2i(cx - radius + i, cy - i))
	return tiles


static func spray(cx: int, cy: int, reach: int) -> Array[Vector2i]:
	var tiles: Array[Vector2i] = [Vector2i(cx, cy)]
	for radius in range(1, reach + 1):
		tiles.append_array(ring(cx, cy, radius))
	return tiles


static func run(size: int) -> Array[int]:
	var water: Array[int] = []
	water.resize(SIDE * SIDE)
	water.fill(0)
	var wasted := 0
	for n in size:
		for tile in spray(n * 7 % SIDE, n * 5 % 23, 2 + n % 4):
			if tile.x >= 0 and tile.x < SIDE and tile.y >= 0 and tile.y < SIDE:
				water[tile.y * SIDE + tile.x] += 1
			else:
				wasted += 1
	return [wasted, water.max(), water.min()]
