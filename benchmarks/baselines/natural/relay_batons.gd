const TEAMS := 24
const RUNNERS := 4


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
	var last: Vector3i = heap.pop_back()
	if not heap.is_empty():
		sift_down(heap, 0, last)
	return top


static func sift_down(heap: Array[Vector3i], i: int, item: Vector3i) -> void:
	var count := heap.size()
	var child := 2 * i + 1
	while child < count:
		if child + 1 < count and heap[child + 1] < heap[child]:
			child += 1
		if item <= heap[child]:
			break
		heap[i] = heap[child]
		i = child
		child = 2 * i + 1
	heap[i] = item


static func leg_time(team: int, leg: int) -> int:
	var runner := leg % RUNNERS
	var fumble := 15 if (team * 3 + leg) % 13 == 0 else 0
	return 80 + (team * 17 + runner * 29 + leg * leg) % 41 + fumble


static func run(size: int) -> Array[int]:
	var arrivals: Array[Vector3i] = []
	for team in TEAMS:
		heap_push(arrivals, Vector3i(leg_time(team, 0), team, 0))
	var finishers: Array[int] = []
	var leader := -1
	var furthest := -1
	var lead_changes := 0
	var clock := 0
	while not arrivals.is_empty():
		var arrival := heap_pop(arrivals)
		clock = arrival.x
		var team := arrival.y
		var leg := arrival.z
		if leg > furthest:
			furthest = leg
			if team != leader:
				leader = team
				lead_changes += 1
		if leg + 1 < size:
			heap_push(arrivals, Vector3i(clock + leg_time(team, leg + 1), team, leg + 1))
		else:
			finishers.append(team)
	var result: Array[int] = [clock, lead_changes]
	result.append_array(finishers)
	return result
