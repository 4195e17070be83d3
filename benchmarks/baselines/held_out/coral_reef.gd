const COLUMNS = 22
const ROWS = 16
const KINDS = 3
const CROWD = 3


class Reef:
	var cells: Array[Array] = []

	func _init() -> void:
		for y in ROWS:
			var row: Array[int] = []
			for x in COLUMNS:
				row.append((x * x + y * 5 + x * y / 3) % KINDS)
			cells.append(row)

	func rivals(x: int, y: int, kind: int) -> int:
		var count := 0
		for j in range(y - 1, y + 2):
			for i in range(x - 1, x + 2):
				if cells[posmod(j, ROWS)][posmod(i, COLUMNS)] == kind:
					count += 1
		return count

	func grow() -> void:
		var grown: Array[Array] = cells.duplicate(true)
		for y in ROWS:
			for x in COLUMNS:
				var rival: int = (cells[y][x] + 1) % KINDS
				if rivals(x, y, rival) >= CROWD:
					grown[y][x] = rival
		cells = grown

	func cover(kind: int) -> int:
		var total := 0
		for row in cells:
			total += row.count(kind)
		return total


static func run(size: int) -> Array[int]:
	var reef := Reef.new()
	var history: Array[int] = []
	for season in size:
		reef.grow()
		for kind in KINDS:
			history.append(reef.cover(kind))
	return history
