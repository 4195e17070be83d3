enum { GRASS, LAVA, CRUST, ASH }

const COLUMNS = 26
const ROWS = 18


static func lava_near(land: Array[Array], row: int, column: int) -> int:
	var count := 0
	for r in range(row - 1, row + 2):
		for c in range(column - 1, column + 2):
			if land[posmod(r, ROWS)][posmod(c, COLUMNS)] == LAVA:
				count += 1
	return count


static func next_state(land: Array[Array], row: int, column: int) -> int:
	var state: int = land[row][column]
	if state != GRASS:
		return (state + 1) % 4
	var near := lava_near(land, row, column)
	return LAVA if near == 2 or near == 3 else GRASS


static func run(size: int) -> Array[int]:
	var land: Array[Array] = []
	for r in ROWS:
		var strip: Array[int] = []
		strip.resize(COLUMNS)
		land.append(strip)
	var history: Array[int] = []
	for turn in size:
		if turn % 4 == 0:
			var row := turn * 5 % ROWS
			var column := turn * 7 % COLUMNS
			land[row][column] = LAVA
			land[row][column - 1] = LAVA
		var next: Array[Array] = []
		for r in ROWS:
			var strip: Array[int] = []
			for c in COLUMNS:
				strip.append(next_state(land, r, c))
			next.append(strip)
		land = next
		var lava := 0
		for strip in land:
			lava += strip.count(LAVA)
		history.append(lava)
	var ash := 0
	for strip in land:
		ash += strip.count(ASH)
	history.append(ash)
	return history
