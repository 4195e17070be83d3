const BURROWS = 60


static func heap_push(heap: Array[Vector2i], item: Vector2i) -> void:
	var i := heap.size()
	heap.append(item)
	while i > 0:
		var parent := (i - 1) / 2
		if heap[parent] <= item:
			break
		heap[i] = heap[parent]
		i = parent
	heap[i] = item


static func heap_pop(heap: Array[Vector2i]) -> Vector2i:
	var top := heap[0]
	var item: Vector2i = heap.pop_back()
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


## Each tunnel is (burrow, soil).
static func build() -> Array[Array]:
	var tunnels: Array[Array] = []
	for i in BURROWS:
		tunnels.append([])
	for a in BURROWS:
		for hop: int in [1, 7, 16]:
			var b := (a + hop) % BURROWS
			var soil := 1 + (a * hop + b * 3) % 14
			tunnels[a].append(Vector2i(b, soil))
			tunnels[b].append(Vector2i(a, soil))
	return tunnels


static func least_digging(tunnels: Array[Array], home: int, mud: int) -> Dictionary[int, int]:
	var best: Dictionary[int, int] = {home: 0}
	var heap: Array[Vector2i] = [Vector2i(0, home)]
	while not heap.is_empty():
		var entry := heap_pop(heap)
		var effort := entry.x
		var burrow := entry.y
		if effort > best[burrow]:
			continue
		for tunnel: Vector2i in tunnels[burrow]:
			var other := tunnel.x
			var total := effort + tunnel.y + mud
			if not best.has(other) or total < best[other]:
				best[other] = total
				heap_push(heap, Vector2i(total, other))
	return best


static func run(size: int) -> Array[int]:
	var tunnels := build()
	var result: Array[int] = []
	for day in size:
		var total := 0
		for effort: int in least_digging(tunnels, day % BURROWS, day % 4).values():
			total += effort
		result.append(total)
	return result
