const ROWS := 14
const COLS := 18


static func giggling_nearby(hall: Array[PackedInt32Array], row: int, col: int) -> int:
	var count := 0
	for dr in range(-1, 2):
		var line := hall[(row + dr + ROWS) % ROWS]
		for dc in range(-1, 2):
			if dr != 0 or dc != 0:
				count += line[(col + dc + COLS) % COLS]
	return count


static func step(hall: Array[PackedInt32Array]) -> Array[PackedInt32Array]:
	var after: Array[PackedInt32Array] = []
	for row in ROWS:
		var line := PackedInt32Array()
		line.resize(COLS)
		for col in COLS:
			var nearby := giggling_nearby(hall, row, col)
			if nearby == 3 or (hall[row][col] == 1 and (nearby == 2 or nearby == 4)):
				line[col] = 1
		after.append(line)
	return after


static func run(size: int) -> Array[int]:
	var hall: Array[PackedInt32Array] = []
	for r in ROWS:
		var line := PackedInt32Array()
		for c in COLS:
			line.append(int((r * r + c * 5 + r * c) % 7 < 2))
		hall.append(line)
	var giggles := 0
	for tick in size:
		hall[tick % ROWS][tick * 5 % COLS] = 1
		hall = step(hall)
		for line in hall:
			giggles += line.count(1)
	var result: Array[int] = [giggles]
	for line in hall:
		result.append(line.count(1))
	return result
