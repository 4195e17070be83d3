const WIDTH = 32
const HEIGHT = 24


static func count_neighbours(grid: Array[Array], x: int, y: int) -> int:
	var count := 0
	for dy in range(-1, 2):
		for dx in range(-1, 2):
			if dx != 0 or dy != 0:
				count += grid[posmod(y + dy, HEIGHT)][posmod(x + dx, WIDTH)]
	return count


static func step(grid: Array[Array]) -> Array[Array]:
	var next: Array[Array] = []
	for y in HEIGHT:
		var row: Array[int] = []
		row.resize(WIDTH)
		for x in WIDTH:
			var neighbours := count_neighbours(grid, x, y)
			if neighbours == 3 or (grid[y][x] and neighbours == 2):
				row[x] = 1
		next.append(row)
	return next


static func run(size: int) -> Array[int]:
	var grid: Array[Array] = []
	for y in HEIGHT:
		var row: Array[int] = []
		for x in WIDTH:
			row.append(1 if (x * 7 + y * 13 + x * y) % 5 < 2 else 0)
		grid.append(row)
	var populations: Array[int] = []
	for generation in size:
		grid = step(grid)
		var population := 0
		for row in grid:
			for cell: int in row:
				population += cell
		populations.append(population)
	return populations
