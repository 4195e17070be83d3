const HUTS := 60
const UNREACHED := 1_000_000


static func heap_push(heap: Array[Vector2i], item: Vector2i) -> void:
	var i := heap.size()
	heap.append(item)
	while i > 0:
		var parent := (i - 1) >> 1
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


static func quickest(tracks: Array[Array], start: int) -> PackedInt32Array:
	var best := PackedInt32Array()
	best.resize(tracks.size())
	best.fill(UNREACHED)
	best[start] = 0
	var heap: Array[Vector2i] = [Vector2i(0, start)]
	while not heap.is_empty():
		var top := heap_pop(heap)
		if top.x > best[top.y]:
			continue
		for track: Vector2i in tracks[top.y]:
			var arrival := top.x + track.y
			if arrival < best[track.x]:
				best[track.x] = arrival
				heap_push(heap, Vector2i(arrival, track.x))
	return best


static func run(size: int) -> Array[int]:
	var tracks: Array[Array] = []
	for hut in HUTS:
		var leaving: Array[Vector2i] = []
		for k: int in [1, 2, 7, 11]:
			leaving.append(Vector2i((hut * k + k * k) % HUTS, 1 + (hut * 7 + k * 5) % 13))
		tracks.append(leaving)
	var total := 0
	var longest := 0
	for trip in size:
		for time in quickest(tracks, trip % HUTS):
			total += time
			longest = maxi(longest, time)
	return [total, longest]
