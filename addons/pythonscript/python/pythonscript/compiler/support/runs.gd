## A priority queue as short sorted runs, so that the engine does all the comparing.
## `front` is the first run, and is empty only if the queue is. `rest` is empty, or holds the number of
## other items and then the list of their runs.

const LONGEST := 64
const HALF := LONGEST >> 1


static func push(front: Array, rest: Array, item: Variant) -> void:
	if rest and front[-1] < item:
		rest[0] += 1
		var runs: Array = rest[1]
		var at := maxi(runs.bsearch([item]) - 1, 0)  # The last run that starts below it.
		var run: Array = runs[at]
		run.insert(run.bsearch(item), item)
		if run.size() > LONGEST:
			runs.insert(at + 1, run.slice(HALF))
			run.resize(HALF)
		return
	front.insert(front.bsearch(item), item)
	if front.size() > LONGEST:
		_cut(front, rest)


static func _cut(front: Array, rest: Array) -> void:
	var runs := range(HALF, front.size(), HALF).map(func(at: int): return front.slice(at, at + HALF))
	var count := front.size() - HALF
	rest.assign([count + rest[0], runs + rest[1]] if rest else [count, runs])
	front.resize(HALF)


static func pop(front: Array, rest: Array) -> Variant:
	if rest and front.size() == 1:
		front.append_array(rest[1].pop_front())
		rest[0] -= front.size() - 1
		if not rest[0]:
			rest.clear()
	return front.pop_front()


## `rest` is empty.
static func heapify(front: Array, rest: Array) -> void:
	front.sort()
	if front.size() > LONGEST:
		_cut(front, rest)


static func replace(front: Array, rest: Array, item: Variant) -> Variant:
	var least: Variant = pop(front, rest) if rest else front.pop_front()
	if rest:
		push(front, rest, item)
	else:
		front.insert(front.bsearch(item), item)
	return least


static func push_pop(front: Array, rest: Array, item: Variant) -> Variant:
	return replace(front, rest, item) if front and front[0] < item else item


static func items(front: Array, rest: Array) -> Array:
	var all := front.duplicate()
	for run: Array in rest[1] if rest else []:
		all.append_array(run)
	return all
