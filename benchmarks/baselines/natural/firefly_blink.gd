const SIDE := 18
const DARK := 0
const LIT := 1
const RESTING := 2


static func lit_around(meadow: Array[PackedInt32Array], x: int, y: int) -> int:
	var count := 0
	for dy in range(-1, 2):
		var row := meadow[(y + dy + SIDE) % SIDE]
		for dx in range(-1, 2):
			if (dx != 0 or dy != 0) and row[(x + dx + SIDE) % SIDE] == LIT:
				count += 1
	return count


static func step(meadow: Array[PackedInt32Array]) -> Array[PackedInt32Array]:
	var after: Array[PackedInt32Array] = []
	for y in SIDE:
		var row := meadow[y]
		var fresh := PackedInt32Array()
		fresh.resize(SIDE)
		for x in SIDE:
			var state := row[x]
			if state == LIT:
				fresh[x] = RESTING
			elif state == DARK and lit_around(meadow, x, y) == 2:
				fresh[x] = LIT
		after.append(fresh)
	return after


static func run(size: int) -> int:
	var meadow: Array[PackedInt32Array] = []
	for y in SIDE:
		var row := PackedInt32Array()
		for x in SIDE:
			row.append(LIT if (x * x + y * 5 + x * y) % 7 == 0 else DARK)
		meadow.append(row)
	var flashes := 0
	for tick in size:
		meadow[tick * 5 % SIDE][tick * 7 % SIDE] = LIT
		meadow = step(meadow)
		for row in meadow:
			flashes += row.count(LIT)
	return flashes
