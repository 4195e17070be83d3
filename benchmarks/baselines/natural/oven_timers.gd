const BAKE_MINUTES: Array[int] = [12, 45, 25, 8, 60, 18, 33]
const OVENS := 24


static func sift_down(heap: Array[Vector2i], i: int, item: Vector2i) -> void:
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


static func run(size: int) -> Array[int]:
	var ovens: Array[Vector2i] = []
	for number in OVENS:
		ovens.append(Vector2i(number * 7 % 10, number))
	for i in range(OVENS / 2 - 1, -1, -1):
		sift_down(ovens, i, ovens[i])
	var trays: Array[int] = []
	trays.resize(OVENS)
	trays.fill(0)
	var waited := 0
	for order in size:
		var placed := order / 40 * 50
		var oven := ovens[0]
		var start := maxi(placed, oven.x)
		waited += start - placed
		trays[oven.y] += 1
		sift_down(ovens, 0, Vector2i(start + BAKE_MINUTES[order % 7], oven.y))
	var last: Vector2i = ovens.max()
	return [waited, last.x, last.y, trays.max()]
