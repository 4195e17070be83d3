const ROWS := 15
const COLS := 21


static func topple(tray: Array[PackedInt32Array], after: Array[PackedInt32Array]) -> int:
	for row in tray:
		after.append(row.duplicate())
	var toppled := 0
	for r in ROWS:
		var row := tray[r]
		for c in COLS:
			if row[c] < 4:
				continue
			toppled += 1
			after[r][c] -= 4
			if r > 0:
				after[r - 1][c] += 1
			if r < ROWS - 1:
				after[r + 1][c] += 1
			if c > 0:
				after[r][c - 1] += 1
			if c < COLS - 1:
				after[r][c + 1] += 1
	return toppled


static func run(size: int) -> Array[int]:
	var tray: Array[PackedInt32Array] = []
	for r in ROWS:
		var row := PackedInt32Array()
		for c in COLS:
			row.append((r * 3 + c) % 4)
		tray.append(row)
	var total := 0
	for tick in size:
		tray[tick * 7 % ROWS][tick * 11 % COLS] += 3
		var after: Array[PackedInt32Array] = []
		total += topple(tray, after)
		tray = after
	var beans := 0
	for row in tray:
		for height in row:
			beans += height
	return [total, beans]
