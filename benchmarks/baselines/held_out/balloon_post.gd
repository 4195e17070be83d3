const ISLANDS = 48
const HOPS: Array[int] = [1, 5, 11, 29]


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


static func build_routes() -> Array[Array]:
	var routes: Array[Array] = []
	for island in ISLANDS:
		var flights: Array[Vector2i] = []
		for hop in HOPS:
			flights.append(Vector2i((island + hop) % ISLANDS, 2 + island * hop % 9))
		routes.append(flights)
	return routes


static func fuel_needed(routes: Array[Array], start: int, wind: int) -> Dictionary[int, int]:
	var best: Dictionary[int, int] = {start: 0}
	var heap: Array[Vector2i] = [Vector2i(0, start)]
	while not heap.is_empty():
		var entry := heap_pop(heap)
		var fuel := entry.x
		var island := entry.y
		if fuel > best[island]:
			continue
		for flight: Vector2i in routes[island]:
			var target := flight.x
			var total := fuel + flight.y + (target + wind) % 4
			if not best.has(target) or total < best[target]:
				best[target] = total
				heap_push(heap, Vector2i(total, target))
	return best


static func run(size: int) -> Array[int]:
	var routes := build_routes()
	var daily: Array[int] = []
	var overall := 0
	for day in size:
		var total := 0
		for fuel: int in fuel_needed(routes, day * 7 % ISLANDS, day % 5).values():
			total += fuel
		daily.append(total)
		overall += total
	daily.sort()
	var result: Array[int] = [overall]
	result.append_array(daily.slice(0, 3))
	daily.reverse()
	result.append_array(daily.slice(0, 3))
	return result
