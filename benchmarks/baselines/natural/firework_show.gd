const COLOURS := 5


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


static func run(size: int) -> Array[int]:
	var fuses: Array[Vector3i] = []
	var sparks: Array[int] = []
	sparks.resize(COLOURS)
	var busiest := 0
	for tick in size:
		if tick % 3 == 0:
			heap_push(fuses, Vector3i(tick + 10 + tick * 7 % 23, 2, tick % COLOURS))
		while not fuses.is_empty() and fuses[0].x <= tick:
			var fuse := heap_pop(fuses)
			var stage := fuse.y
			var colour := fuse.z
			sparks[colour] += 4 * (stage + 1)
			if stage == 0:
				continue
			for shard in 2:
				var delay := 3 + (tick + shard * 5) % 11
				heap_push(fuses, Vector3i(tick + delay, stage - 1, (colour + shard + tick) % COLOURS))
		busiest = maxi(busiest, fuses.size())
	sparks.append(busiest)
	sparks.append(fuses.size())
	return sparks
