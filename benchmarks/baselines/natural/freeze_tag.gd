const ROWS := 12
const COLS := 16


static func frozen_around(yard: Array[PackedInt32Array], row: int, col: int) -> int:
	var total := 0
	for dr in range(-1, 2):
		var line := yard[posmod(row + dr, ROWS)]
		for dc in range(-1, 2):
			if dr != 0 or dc != 0:
				total += line[posmod(col + dc, COLS)]
	return total


static func step(yard: Array[PackedInt32Array]) -> Array[PackedInt32Array]:
	var after: Array[PackedInt32Array] = []
	for row in ROWS:
		var line := PackedInt32Array()
		line.resize(COLS)
		for col in COLS:
			var nearby := frozen_around(yard, row, col)
			if yard[row][col] != 0:
				line[col] = 1 if nearby >= 2 and nearby <= 4 else 0
			elif nearby == 3:
				line[col] = 1
		after.append(line)
	return after


static func run(size: int) -> Array[int]:
	var yard: Array[PackedInt32Array] = []
	for r in ROWS:
		var line := PackedInt32Array()
		for c in COLS:
			line.append(int((r * r + c * 3 + r * c) % 7 < 2))
		yard.append(line)
	var history: Array[int] = []
	for whistle in size:
		yard[whistle % ROWS][whistle * 5 % COLS] = 1
		yard = step(yard)
		var frozen := 0
		for line in yard:
			frozen += line.count(1)
		history.append(frozen)
	return history
