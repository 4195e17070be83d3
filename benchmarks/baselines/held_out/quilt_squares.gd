const SIDE := 8
const COLOURS := 5


static func slide_row(board: Array[PackedInt32Array], row: int, by: int) -> void:
	var old := board[row]
	var line := PackedInt32Array()
	for x in SIDE:
		line.append(old[posmod(x - by, SIDE)])
	board[row] = line


static func slide_column(board: Array[PackedInt32Array], column: int, by: int) -> void:
	var old := PackedInt32Array()
	for line in board:
		old.append(line[column])
	for y in SIDE:
		board[y][column] = old[posmod(y - by, SIDE)]


static func score(board: Array[PackedInt32Array]) -> int:
	var even_rows := 0
	for line in board:
		var sum := 0
		for cell in line:
			sum += cell
		if sum % 2 == 0:
			even_rows += 1
	var diagonal := 0
	for i in SIDE:
		diagonal += board[i][i]
	var pairs := 0
	for line in board:
		for x in SIDE:
			if line[x] == line[(x + 1) % SIDE]:
				pairs += 1
	var stacked := 0
	for y in SIDE - 1:
		for x in SIDE:
			if board[y][x] == board[y + 1][x]:
				stacked += board[y][x]
	return even_rows * 7 + diagonal + pairs * 3 + stacked


static func run(size: int) -> int:
	var board: Array[PackedInt32Array] = []
	for y in SIDE:
		var line := PackedInt32Array()
		for x in SIDE:
			line.append((x * x + y * 3 + x * y) % COLOURS)
		board.append(line)
	var total := 0
	for move in size:
		slide_row(board, move * 3 % SIDE, move % 3 + 1)
		slide_column(board, move * 5 % SIDE, move % 5 - 2)
		var points := score(board)
		board[move % SIDE][points % SIDE] = points % COLOURS
		total += points
	return total
