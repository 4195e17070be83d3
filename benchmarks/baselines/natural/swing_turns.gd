const NAMES: Array[String] = ["Uma", "Vik", "Wren", "Xan", "Yara", "Zed", "Abe", "Bea", "Cal", "Dot", "Eli", "Fay"]
const SWINGS := 3


class Child:
	var swung := 0
	var age: int
	var number: int
	var name: String
	var turns := 0

	func _init(p_age: int, p_number: int, p_name: String) -> void:
		age = p_age
		number = p_number
		name = p_name

	func priority() -> Vector3i:
		return Vector3i(swung, age, number)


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


static func run(size: int) -> Array[String]:
	var children: Array[Child] = []
	var waiting: Array[Vector3i] = []
	for i in NAMES.size():
		var child := Child.new(4 + i * 5 % 7, i, NAMES[i])
		children.append(child)
		heap_push(waiting, child.priority())
	var swinging: Array[Vector3i] = []
	var clock := 0
	for turn in size:
		if swinging.size() == SWINGS:
			var finished := heap_pop(swinging)
			clock = finished.x
			heap_push(waiting, children[finished.y].priority())
		var child := children[heap_pop(waiting).z]
		var seconds := 20 + (turn * 13 + child.age) % 31 + child.age * 4
		child.swung += seconds
		child.turns += 1
		heap_push(swinging, Vector3i(clock + seconds, child.number, 0))
	var report: Array[String] = []
	for child in children:
		report.append("%s %d" % [child.name, child.turns])
	report.append("closed at %d" % clock)
	return report
