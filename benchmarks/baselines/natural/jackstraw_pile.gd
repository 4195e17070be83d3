const STICKS := 60
const PLAYERS := 3


class Stick:
	var value: int
	var pinned_by := 0
	var rests_on: Array[int] = []

	func _init(p_value: int) -> void:
		value = p_value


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


static func drop_sticks(game: int) -> Array[Stick]:
	var pile: Array[Stick] = []
	for i in STICKS:
		var stick := Stick.new(1 + (i * 17 + game * 5) % 25)
		if i >= 10:
			stick.rests_on.append((i * i + game) % (i - 1))
			stick.rests_on.append((game * 7 + 101) % i)
			for below in stick.rests_on:
				pile[below].pinned_by += 1
		pile.append(stick)
	return pile


static func run(size: int) -> Array[int]:
	var scores: Array[int] = []
	scores.resize(PLAYERS)
	for game in size:
		var pile := drop_sticks(game)
		var loose: Array[Vector2i] = []
		for i in pile.size():
			if pile[i].pinned_by == 0:
				heap_push(loose, Vector2i(-pile[i].value, i))
		var turn := game
		while not loose.is_empty():
			var lifted := pile[heap_pop(loose).y]
			scores[turn % PLAYERS] += lifted.value
			turn += 1
			for i in lifted.rests_on:
				var below := pile[i]
				below.pinned_by -= 1
				if below.pinned_by == 0:
					heap_push(loose, Vector2i(-below.value, i))
	return scores
