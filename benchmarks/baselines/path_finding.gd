extends Node

const WIDTH = 100
const STEPS: Array[Vector2i] = [Vector2i(1, 0), Vector2i(0, 1), Vector2i(-1, 0), Vector2i(0, -1)]


func run(size: int) -> int:
	@warning_ignore("integer_division")
	var height := size / WIDTH
	var walls: Array[bool] = []
	for cell in size:
		walls.append(cell % 7 == 3 and cell % 5 != 0)
	var distances: Array[int] = []
	distances.resize(size)
	distances.fill(-1)
	distances[0] = 0
	var queue: Array[Vector2i] = [Vector2i(0, 0)]
	var head := 0
	while head < queue.size():
		var here := queue[head]
		head += 1
		var distance := distances[here.y * WIDTH + here.x]
		for step in STEPS:
			var there := here + step
			if there.x >= 0 and there.x < WIDTH and there.y >= 0 and there.y < height:
				var cell := there.y * WIDTH + there.x
				if not walls[cell] and distances[cell] < 0:
					distances[cell] = distance + 1
					queue.append(there)
	var total := 0
	for distance in distances:
		total += distance
	return total
