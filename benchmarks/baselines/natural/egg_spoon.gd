const RUNNERS := 24
const TRACK := 30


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


static func stride_time(runner: int, metre: int, heat: int) -> int:
	var time := 40 + (runner * 13 + heat * 7) % 17
	if (runner * 5 + metre * metre + heat) % 19 == 0:
		time += 150  # dropped the egg
	return time


static func race(heat: int) -> Array[int]:
	# Each event is (clock, runner, metre). A sorted array is a valid heap.
	var events: Array[Vector3i] = []
	for runner in RUNNERS:
		events.append(Vector3i(stride_time(runner, 0, heat), runner, 1))
	events.sort()
	var finishers: Array[int] = []
	while not events.is_empty():
		var event := heap_pop(events)
		if event.z == TRACK:
			finishers.append(event.y)
		else:
			var arrival := event.x + stride_time(event.y, event.z, heat)
			heap_push(events, Vector3i(arrival, event.y, event.z + 1))
	return finishers


static func run(size: int) -> Array[int]:
	var points: Array[int] = []
	points.resize(RUNNERS)
	for heat in size:
		var finishers := race(heat)
		for place in finishers.size():
			points[finishers[place]] += RUNNERS - place
	return points
