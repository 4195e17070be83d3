const ENGINES = 3
const BUSY_MINUTES = 40
const CALLS: Array[Dictionary] = [
	{"trouble": "kitten in a tree", "urgency": 3, "duration": 4},
	{"trouble": "smoky toaster", "urgency": 1, "duration": 3},
	{"trouble": "flooded cellar", "urgency": 2, "duration": 7},
	{"trouble": "stuck duck", "urgency": 4, "duration": 2},
]


static func heap_push(heap: Array[Vector3i], item: Vector3i) -> void:
	var i := heap.size()
	heap.append(item)
	while i > 0:
		var parent := (i - 1) / 2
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


static func replace_earliest(heap: Array[int], time: int) -> void:
	var i := 0
	var child := 1
	while child < heap.size():
		if child + 1 < heap.size() and heap[child + 1] < heap[child]:
			child += 1
		if time <= heap[child]:
			break
		heap[i] = heap[child]
		i = child
		child = 2 * i + 1
	heap[i] = time


static func run(size: int) -> Array[int]:
	# Each entry is (urgency, minute called, index into CALLS).
	var waiting: Array[Vector3i] = []
	var back_at: Array[int] = []
	back_at.resize(ENGINES)
	var answered: Dictionary[String, int] = {}
	var delay := 0
	for minute in size:
		if minute % 60 < BUSY_MINUTES:
			var kind := (minute * 3 + minute / 7) % CALLS.size()
			heap_push(waiting, Vector3i(CALLS[kind].urgency, minute, kind))
		while not waiting.is_empty() and back_at[0] <= minute:
			var entry := heap_pop(waiting)
			var job := CALLS[entry.z]
			var trouble: String = job.trouble
			replace_earliest(back_at, minute + job.duration)
			delay += minute - entry.y
			answered[trouble] = answered.get(trouble, 0) + 1
	var result: Array[int] = [delay, waiting.size(), back_at.max()]
	for job in CALLS:
		result.append(answered.get(job.trouble, 0))
	return result
