const WIDTH := 8
const HEIGHT := 12
## (dx, dy, strain)
const MOVES: Array[Vector3i] = [Vector3i(0, 1, 2), Vector3i(-1, 0, 1), Vector3i(1, 0, 1), Vector3i(-1, 1, 3), Vector3i(1, 1, 3)]
const UNREACHED := 1_000_000_000


static func heap_push(heap: Array[Vector3i], entry: Vector3i) -> void:
	var i := heap.size()
	heap.append(entry)
	while i > 0:
		var parent := (i - 1) >> 1
		if heap[parent] <= entry:
			break
		heap[i] = heap[parent]
		i = parent
	heap[i] = entry


static func heap_pop(heap: Array[Vector3i]) -> Vector3i:
	var top := heap[0]
	var last: Vector3i = heap.pop_back()
	var count := heap.size()
	if count > 0:
		var i := 0
		var child := 1
		while child < count:
			if child + 1 < count and heap[child + 1] < heap[child]:
				child += 1
			if last <= heap[child]:
				break
			heap[i] = heap[child]
			i = child
			child = 2 * i + 1
		heap[i] = last
	return top


static func build_cliff(route: int) -> Array[PackedInt32Array]:
	var cliff: Array[PackedInt32Array] = []
	for y in HEIGHT:
		var row := PackedInt32Array()
		for x in WIDTH:
			row.append(1 + (x * 7 + y * 11 + x * y * 3 + route) % 9)
		cliff.append(row)
	return cliff


static func least_effort(cliff: Array[PackedInt32Array]) -> int:
	var best: Array[PackedInt32Array] = [cliff[0].duplicate()]
	for y in range(1, HEIGHT):
		var row := PackedInt32Array()
		row.resize(WIDTH)
		row.fill(UNREACHED)
		best.append(row)
	var holds: Array[Vector3i] = []
	for x in WIDTH:
		holds.append(Vector3i(cliff[0][x], x, 0))
	holds.sort()
	while not holds.is_empty():
		var hold := heap_pop(holds)
		var effort := hold.x
		var x := hold.y
		var y := hold.z
		if y == HEIGHT - 1:
			return effort * WIDTH + x
		if effort > best[y][x]:
			continue
		for move in MOVES:
			var nx := x + move.x
			var ny := y + move.y
			if nx >= 0 and nx < WIDTH:
				var total := effort + move.z * cliff[ny][nx]
				if total < best[ny][nx]:
					best[ny][nx] = total
					heap_push(holds, Vector3i(total, nx, ny))
	return -1


static func run(size: int) -> int:
	var total := 0
	for route in size:
		total += least_effort(build_cliff(route))
	return total
