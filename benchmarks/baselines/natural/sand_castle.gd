## Pour sand over a castle's ledges and let it trickle out through the floor.

const WIDTH := 24
const HEIGHT := 18
enum { AIR, SAND, WALL }


static func settle(cells: Array[PackedInt32Array], lean: int) -> int:
	var moves := 0
	var slides := PackedInt32Array([0, lean, -lean])
	for y in range(HEIGHT - 2, -1, -1):
		var row := cells[y]
		var below := cells[y + 1]
		for x in WIDTH:
			if row[x] != SAND:
				continue
			for dx in slides:
				var nx := x + dx
				if nx >= 0 and nx < WIDTH and below[nx] == AIR:
					row[x] = AIR
					below[nx] = SAND
					moves += 1
					break
	return moves


static func run(size: int) -> Array[int]:
	var cells: Array[PackedInt32Array] = []
	for _y in HEIGHT:
		var row := PackedInt32Array()
		row.resize(WIDTH)
		cells.append(row)
	for y in range(4, HEIGHT - 1, 4):
		for x in WIDTH:
			if (x + y) % 8 < 4:
				cells[y][x] = WALL
	var moves := 0
	var drained := 0
	for tick in size:
		for spout in 3:
			cells[0][(tick * 5 + spout * 7) % WIDTH] = SAND
		moves += settle(cells, 1 if tick % 2 == 0 else -1)
		drained += cells[-1].count(SAND)
		cells[-1].fill(AIR)
	var left := 0
	for row in cells:
		left += row.count(SAND)
	return [moves, drained, left]
