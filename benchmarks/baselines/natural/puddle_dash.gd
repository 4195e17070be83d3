## Find the driest way across a yard full of puddles.

const SIDE := 12
const STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.LEFT, Vector2i.DOWN, Vector2i.UP]


static func heap_push(heap: Array[Vector3i], item: Vector3i) -> void:
	var i := heap.size()
	heap.append(item)
	while i > 0:
		var parent := (i - 1) >> 1
		if heap[parent] <= item:
			break
		heap[i] = heap[parent]
		i = parent
	heap[i] = item


static func heap_pop(heap: Array[Vector3i]) -> Vector3i:
	var top := heap[0]
	var item: Vector3i = heap.pop_back()
	var count := heap.size()
	if count == 0:
		return top
	var i := 0
	var child := 1
	while child < count:
		if child + 1 < count and heap[child + 1] < heap[child]:
			child += 1
		if item <= heap[child]:
			break
		heap[i] = heap[child]
		i = child
		child = 2 * i + 1
	heap[i] = item
	return top


static func driest(depths: Array[PackedInt32Array]) -> int:
	var best: Array[PackedInt32Array] = []
	for _y in SIDE:
		var row := PackedInt32Array()
		row.resize(SIDE)
		row.fill(1_000_000_000)
		best.append(row)
	best[0][0] = 0
	var heap: Array[Vector3i] = [Vector3i.ZERO]
	while not heap.is_empty():
		var top := heap_pop(heap)
		var wet := top.x
		var x := top.y
		var y := top.z
		if x == SIDE - 1 and y == SIDE - 1:
			return wet
		if wet > best[y][x]:
			continue
		for step in STEPS:
			var nx := x + step.x
			var ny := y + step.y
			if nx >= 0 and nx < SIDE and ny >= 0 and ny < SIDE:
				var total := wet + depths[ny][nx]
				if total < best[ny][nx]:
					best[ny][nx] = total
					heap_push(heap, Vector3i(total, nx, ny))
	return -1


static func run(size: int) -> int:
	var splashes := 0
	for day in size:
		var depths: Array[PackedInt32Array] = []
		for y in SIDE:
			var row := PackedInt32Array()
			for x in SIDE:
				row.append((x * 7 + y * y * 3 + x * y + day) % 9 + 1)
			depths.append(row)
		splashes += driest(depths)
	return splashes
