const AROUND = 24
const TALL = 12
const SHADES = 7
const BRUSH: Array[Array] = [[0, 2, 0], [1, 3, 1], [0, 1, 0]]


static func blend(vase: Array[Array], row: int, column: int) -> int:
	var total := 0
	for r in BRUSH.size():
		var y := row + r - 1
		if y < 0 or y >= TALL:
			continue
		var weights := BRUSH[r]
		for c in weights.size():
			total += weights[c] * vase[y][posmod(column + c - 1, AROUND)]
	return total % SHADES


static func run(size: int) -> Array:
	var vase: Array[Array] = []
	for row in TALL:
		var band: Array[int] = []
		band.resize(AROUND)
		vase.append(band)
	var painted := 0
	for turn in size:
		vase[turn % TALL][turn * 5 % AROUND] = turn % (SHADES - 1) + 1
		var next: Array[Array] = []
		for row in TALL:
			var band: Array[int] = []
			for column in AROUND:
				band.append(blend(vase, row, column))
			next.append(band)
		vase = next
		for band in vase:
			painted += AROUND - band.count(0)
	var result: Array = [painted]
	for band in vase:
		var line := ""
		for shade: int in band:
			line += str(shade)
		result.append(line)
	return result
