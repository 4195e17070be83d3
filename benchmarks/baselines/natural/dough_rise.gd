const STAGES := 4

class Dough:
	var side: int
	var cells: Array[PackedInt32Array] = []

	func _init(p_side: int) -> void:
		side = p_side
		for r in side:
			var row := PackedInt32Array()
			for c in side:
				row.append((r * r * 3 + c * c + r * c) % 11 % STAGES)
			cells.append(row)

	func next_stage(r: int, c: int) -> int:
		var stage := cells[r][c]
		var riper := (stage + 1) % STAGES
		var around := 0
		for i in range(maxi(r - 1, 0), mini(r + 2, side)):
			for j in range(maxi(c - 1, 0), mini(c + 2, side)):
				if cells[i][j] == riper:
					around += 1
		return riper if around % 3 == 1 else stage

	func rise() -> void:
		var risen: Array[PackedInt32Array] = []
		for r in side:
			var row := PackedInt32Array()
			for c in side:
				row.append(next_stage(r, c))
			risen.append(row)
		cells = risen

static func run(size: int) -> Array[int]:
	var dough := Dough.new(15)
	var bubbles := 0
	for i in size:
		dough.rise()
		for row in dough.cells:
			bubbles += row.count(0)
	return [bubbles, dough.cells[7][7]]
