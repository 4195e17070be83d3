const COLOURS := 4
const THRESHOLD := 2


class Pavement:
	var side: int
	var squares: Array[PackedInt32Array] = []

	func _init(p_side: int) -> void:
		side = p_side
		for y in side:
			var row := PackedInt32Array()
			for x in side:
				row.append((x * x + 3 * y + x * y / 3) % COLOURS)
			squares.append(row)

	func next_colour(x: int, y: int) -> int:
		var colour := squares[y][x]
		var rival := (colour + 1) % COLOURS
		var votes := 0
		for j in range(maxi(0, y - 1), mini(side, y + 2)):
			var row := squares[j]
			for i in range(maxi(0, x - 1), mini(side, x + 2)):
				if row[i] == rival:
					votes += 1
		return rival if votes >= THRESHOLD else colour

	func redraw() -> void:
		var redrawn: Array[PackedInt32Array] = []
		for y in side:
			var row := PackedInt32Array()
			row.resize(side)
			for x in side:
				row[x] = next_colour(x, y)
			redrawn.append(row)
		squares = redrawn


static func run(size: int) -> int:
	var pavement := Pavement.new(15)
	var checksum := 0
	for i in size:
		pavement.redraw()
		var chalk := 0
		for y in pavement.side:
			var row_total := 0
			for colour in pavement.squares[y]:
				row_total += colour
			chalk += row_total * (y + 1)
		checksum = (checksum * 31 + chalk) % 1_000_003
	return checksum
