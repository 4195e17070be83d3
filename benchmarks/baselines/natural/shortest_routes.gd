class Heap:
	var items: Array[Vector2i] = []

	func push(item: Vector2i) -> void:
		var at := items.size()
		items.append(item)
		while at > 0:
			var parent := (at - 1) >> 1
			if items[parent] <= item:
				break
			items[at] = items[parent]
			at = parent
		items[at] = item

	func pop() -> Vector2i:
		var least := items[0]
		var item: Vector2i = items.pop_back()
		var count := items.size()
		if count == 0:
			return least
		var at := 0
		var child := 1
		while child < count:
			if child + 1 < count and items[child + 1] < items[child]:
				child += 1
			if item <= items[child]:
				break
			items[at] = items[child]
			at = child
			child = 2 * at + 1
		items[at] = item
		return least


static func build_roads(towns: int) -> Dictionary[int, Array]:
	var roads: Dictionary[int, Array] = {}
	for town in towns:
		for stride: int in [1, 7, 31]:
			var other := (town * 3 + stride) % towns
			var length := 1 + (town + stride) % 13
			roads.get_or_add(town, []).append(Vector2i(other, length))
			roads.get_or_add(other, []).append(Vector2i(town, length))
	return roads


static func run(size: int) -> Array[int]:
	var roads := build_roads(size)
	var best: Dictionary[int, int] = {0: 0}
	var frontier := Heap.new()
	frontier.push(Vector2i(0, 0))
	while not frontier.items.is_empty():
		var entry := frontier.pop()
		if entry.x > best[entry.y]:
			continue
		for road: Vector2i in roads[entry.y]:
			var new_cost := entry.x + road.y
			if not best.has(road.x) or new_cost < best[road.x]:
				best[road.x] = new_cost
				frontier.push(Vector2i(new_cost, road.x))
	var total := 0
	for cost: int in best.values():
		total += cost
	return [best.size(), total, best.values().max()]
