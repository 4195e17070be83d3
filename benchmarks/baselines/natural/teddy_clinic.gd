const TROUBLES: Array[String] = ["loose ear", "lost button", "flat tummy", "torn paw"]


class Patient:
	var priority: int
	var arrived: int
	var trouble: String
	var stitches: int

	func _init(p_priority: int, p_arrived: int, p_trouble: String, p_stitches: int) -> void:
		priority = p_priority
		arrived = p_arrived
		trouble = p_trouble
		stitches = p_stitches

	func before(other: Patient) -> bool:
		if priority != other.priority:
			return priority < other.priority
		return arrived < other.arrived


static func heap_push(heap: Array[Patient], patient: Patient) -> void:
	var i := heap.size()
	heap.append(patient)
	while i > 0:
		var parent := (i - 1) / 2
		if not patient.before(heap[parent]):
			break
		heap[i] = heap[parent]
		i = parent
	heap[i] = patient


static func heap_pop(heap: Array[Patient]) -> Patient:
	var top := heap[0]
	var last: Patient = heap.pop_back()
	var count := heap.size()
	if count == 0:
		return top
	var i := 0
	var child := 1
	while child < count:
		if child + 1 < count and heap[child + 1].before(heap[child]):
			child += 1
		if not heap[child].before(last):
			break
		heap[i] = heap[child]
		i = child
		child = 2 * i + 1
	heap[i] = last
	return top


static func run(size: int) -> Array[int]:
	var waiting: Array[Patient] = []
	var benches: Array[int] = [0, 0, 0]
	var waited: Dictionary[String, int] = {}
	for trouble in TROUBLES:
		waited[trouble] = 0
	var admitted := 0
	var minute := 0
	var crowd := 0
	while admitted < size or not waiting.is_empty():
		if admitted < size and minute % 90 < 40:
			var trouble := TROUBLES[admitted % TROUBLES.size()]
			heap_push(waiting, Patient.new(admitted * 7 % 5, minute, trouble, 3 + admitted * 5 % 7))
			admitted += 1
		while not waiting.is_empty() and benches[0] <= minute:
			var patient := heap_pop(waiting)
			benches[0] = minute + patient.stitches
			benches.sort()
			waited[patient.trouble] += minute - patient.arrived
		crowd = maxi(crowd, waiting.size())
		minute += 1
	var result: Array[int] = [benches.max(), crowd]
	result.append_array(waited.values())
	return result
