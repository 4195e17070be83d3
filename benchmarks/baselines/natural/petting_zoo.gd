const PEN = 12
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


class Animal:
	var cell := Vector2i(randi() % PEN, randi() % PEN)
	var laziness := randf_range(0.1, 0.4)
	var eaten := 0

	func wander() -> void:
		if randf() < laziness:
			return
		var step: Vector2i = STEPS.pick_random()
		cell = (cell + step).clampi(0, PEN - 1)


static func run(size: int) -> Array[int]:
	var animals: Array[Animal] = []
	for i in 16:
		animals.append(Animal.new())
	var carrots: Array[Array] = []
	for y in PEN:
		var row: Array[int] = []
		row.resize(PEN)
		carrots.append(row)
	for tick in size:
		for i in 3:
			carrots[randi() % PEN][randi() % PEN] += 1
		for animal in animals:
			animal.wander()
			var cell := animal.cell
			var bite := mini(randi_range(1, 3), carrots[cell.y][cell.x])
			carrots[cell.y][cell.x] -= bite
			animal.eaten += bite
	var accounted := 0
	var inside := 0
	for animal in animals:
		accounted += animal.eaten
		if Rect2i(0, 0, PEN, PEN).has_point(animal.cell):
			inside += 1
	for row in carrots:
		for count: int in row:
			accounted += count
	return [accounted, inside]
