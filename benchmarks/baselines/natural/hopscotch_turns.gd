## Hop out and back along a hopscotch course, skipping the square with the stone.

const SQUARES := 10
const DOUBLES: Array[int] = [4, 5, 7, 8]


static func throws(count: int) -> PackedInt32Array:
	var stones := PackedInt32Array()
	var state := 11
	for _i in count:
		state = (state * 75 + 74) % 65537
		if state % 8 != 0:
			stones.append(state % SQUARES + 1)
	return stones


static func add_leg(squares: PackedInt32Array, start: int, stop: int, step: int, stone: int) -> void:
	for square in range(start, stop, step):
		if square != stone:
			squares.append(square)


static func course(stone: int) -> PackedInt32Array:
	var squares := PackedInt32Array()
	add_leg(squares, 1, SQUARES + 1, 1, stone)
	add_leg(squares, SQUARES - 1, 0, -1, stone)
	return squares


static func run(size: int) -> Array[int]:
	var score := 0
	var wobbles := 0
	var hops := 0
	for stone in throws(size):
		for square in course(stone):
			hops += 1
			if square not in DOUBLES and hops % 41 == 0:
				wobbles += 1
				break
			score += square
	return [score, wobbles, hops]
