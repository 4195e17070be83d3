const WIDTH := 18
const HEIGHT := 14

static func neighbours(lawn: Array[PackedInt32Array], x: int, y: int) -> int:
	var total := 0
	for dy in range(-1, 2):
		for dx in range(-1, 2):
			if dx != 0 or dy != 0:
				total += lawn[posmod(y + dy, HEIGHT)][posmod(x + dx, WIDTH)]
	return total

static func run(size: int) -> Array[int]:
	var lawn: Array[PackedInt32Array] = []
	for y in HEIGHT:
		var row := PackedInt32Array()
		for x in WIDTH:
			row.append(int((x * x + y * 5 + x * y) % 7 < 3))
		lawn.append(row)
	var cover := 0
	for i in size:
		var grown: Array[PackedInt32Array] = []
		for y in HEIGHT:
			var row := PackedInt32Array()
			row.resize(WIDTH)
			for x in WIDTH:
				var n := neighbours(lawn, x, y)
				if n == 3 or n == 6 or (lawn[y][x] != 0 and (n == 2 or n == 4)):
					row[x] = 1
			grown.append(row)
		lawn = grown
		for row in lawn:
			for cell in row:
				cover += cell
	var top := 0
	for cell in lawn[0]:
		top += cell
	return [cover, top]
