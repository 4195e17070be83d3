const STATIONS := 60

static func heap_push(heap: Array[Vector2i], item: Vector2i) -> void:
	var i := heap.size()
	heap.append(item)
	while i > 0 and item < heap[(i - 1) >> 1]:
		heap[i] = heap[(i - 1) >> 1]
		i = (i - 1) >> 1
	heap[i] = item

static func heap_pop(heap: Array[Vector2i]) -> Vector2i:
	var top := heap[0]
	var last := heap[-1]
	var count := heap.size() - 1
	var i := 0
	while 2 * i + 1 < count:
		var child := 2 * i + 1
		if child + 1 < count and heap[child + 1] < heap[child]: child += 1
		if last <= heap[child]: break
		heap[i] = heap[child]
		i = child
	heap[i] = last
	heap.pop_back()
	return top

static func cheapest(tracks: Array[Array], start: int) -> Dictionary[int, int]:
	var fares: Dictionary[int, int] = {start: 0}
	var heap: Array[Vector2i] = [Vector2i(0, start)]
	while not heap.is_empty():
		var entry := heap_pop(heap)
		if entry.x > fares[entry.y]: continue
		for track: Vector2i in tracks[entry.y]:
			if not fares.has(track.x) or entry.x + track.y < fares[track.x]:
				fares[track.x] = entry.x + track.y
				heap_push(heap, Vector2i(entry.x + track.y, track.x))
	return fares

static func run(size: int) -> Array[int]:
	var tracks: Array[Array] = []
	for s in STATIONS:
		tracks.append([1, 7, 23].map(func(hop: int): return Vector2i((s + hop) % STATIONS, s * hop % 17 + 1)))
	var total := 0
	for trip in size:
		for fare: int in cheapest(tracks, trip % STATIONS).values(): total += fare
	return [total]
