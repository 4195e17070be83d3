const CROWNS := 10


static func heap_push(heap: Array[int], item: int) -> void:
	var i := heap.size()
	heap.append(item)
	while i > 0:
		var parent := (i - 1) >> 1
		if heap[parent] <= item:
			break
		heap[i] = heap[parent]
		i = parent
	heap[i] = item


static func heap_pop(heap: Array[int]) -> int:
	var top := heap[0]
	var last: int = heap.pop_back()
	if not heap.is_empty():
		sift_down(heap, 0, last)
	return top


static func sift_down(heap: Array[int], i: int, item: int) -> void:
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


static func pick_chains(afternoon: int) -> Array[int]:
	var chains: Array[int] = []
	for i in 30 + afternoon % 20:
		chains.append(1 + (afternoon * 19 + i * i * 7) % 53)
	return chains


## Returns the effort, and leaves the one joined chain in the array.
static func join_all(chains: Array[int]) -> int:
	chains.sort()  # A sorted array is a heap.
	var effort := 0
	while chains.size() > 1:
		var joined := heap_pop(chains) + heap_pop(chains)
		effort += joined
		heap_push(chains, joined)
	return effort


static func run(size: int) -> Array[int]:
	var crowns: Array[int] = []
	var total_effort := 0
	for afternoon in size:
		var chains := pick_chains(afternoon)
		total_effort += join_all(chains)
		var length := chains[0]
		if crowns.size() < CROWNS:
			heap_push(crowns, length)
		elif length > crowns[0]:
			sift_down(crowns, 0, length)
	crowns.sort()
	crowns.reverse()
	crowns.push_front(total_effort)
	return crowns
