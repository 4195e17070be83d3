const ROWS := 12
const COLUMNS := 14
const THICKEST := 4
const AROUND: Array[Vector2i] = [
	Vector2i(-1, -1), Vector2i(0, -1), Vector2i(1, -1), Vector2i(-1, 0),
	Vector2i(1, 0), Vector2i(-1, 1), Vector2i(0, 1), Vector2i(1, 1),
]


static func frozen_neighbours(pane: Array[PackedInt32Array], row: int, column: int) -> int:
	var count := 0
	for offset in AROUND:
		if pane[posmod(row + offset.y, ROWS)][posmod(column + offset.x, COLUMNS)] > 0:
			count += 1
	return count


static func step(pane: Array[PackedInt32Array]) -> Array[PackedInt32Array]:
	var result: Array[PackedInt32Array] = []
	for row in ROWS:
		var line := PackedInt32Array()
		line.resize(COLUMNS)
		for column in COLUMNS:
			var thickness := pane[row][column]
			var frozen := frozen_neighbours(pane, row, column)
			if thickness == 0:
				line[column] = 1 if frozen == 1 or frozen == 3 else 0
			elif frozen < 6:
				line[column] = (thickness + 1) % (THICKEST + 1)
		result.append(line)
	return result


static func run(size: int) -> int:
	var pane: Array[PackedInt32Array] = []
	for r in ROWS:
		var line := PackedInt32Array()
		for c in COLUMNS:
			line.append(int((r * 5 + c * 3) % 17 == 0))
		pane.append(line)
	var checksum := 0
	for tick in size:
		pane[tick % ROWS][tick * 3 % COLUMNS] = 1
		pane = step(pane)
		var ice := 0
		for line in pane:
			for cell in line:
				ice += cell
		checksum = (checksum * 31 + ice) % 1_000_003
	return checksum
