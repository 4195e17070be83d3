const STATIONS := 40
const HOPS: Array[int] = [1, 3, 7]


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


static func build_course() -> Array[Array]:
	var course: Array[Array] = []
	for station in STATIONS:
		var links: Array[Vector2i] = []
		for hop in HOPS:
			links.append(Vector2i((station * hop + hop + 1) % STATIONS, 2 + (station + hop * 3) % 9))
		links.append(Vector2i((station + 1) % STATIONS, 12))
		course.append(links)
	return course


static func quickest(course: Array[Array], start: int, goal: int, muddy: int) -> int:
	var best: Dictionary[int, int] = {start: 0}
	var queue: Array[Vector2i] = [Vector2i(0, start)]
	while not queue.is_empty():
		var entry := heap_pop(queue)
		var seconds := entry.x
		var station := entry.y
		if station == goal:
			return seconds
		if seconds > best[station]:
			continue
		for link: Vector2i in course[station]:
			var target := link.x
			var arrival := seconds + (link.y * 3 if target % 5 == muddy else link.y)
			if not best.has(target) or arrival < best[target]:
				best[target] = arrival
				heap_push(queue, Vector2i(arrival, target))
	return -1


static func run(size: int) -> int:
	var course := build_course()
	var total := 0
	for race in size:
		total += quickest(course, race % STATIONS, (race * 11 + 17) % STATIONS, race % 5)
	return total
