## A priority queue as a list of short sorted runs, none empty, so that the engine does all the comparing.

const LONGEST := 64
const HALF := LONGEST >> 1


static func push(runs: Array, item: Variant) -> void:
	if not runs:
		runs.append([item])
		return
	var at := maxi(runs.bsearch([item]) - 1, 0)  # The last run that starts below it.
	var run: Array = runs[at]
	run.insert(run.bsearch(item), item)
	if run.size() > LONGEST:
		runs.insert(at + 1, run.slice(HALF))
		run.resize(HALF)


static func pop(runs: Array) -> Variant:
	var run: Array = runs[0]
	if run.size() == 1:
		runs.pop_front()
	return run.pop_front()


## From a list that nothing else holds.
static func of(all: Array) -> Array:
	all.sort()
	return range(0, all.size(), HALF).map(func(at: int): return all.slice(at, at + HALF))


static func replace(runs: Array, item: Variant) -> Variant:
	var least: Variant = pop(runs)
	push(runs, item)
	return least


static func push_pop(runs: Array, item: Variant) -> Variant:
	return replace(runs, item) if runs and runs[0][0] < item else item


static func items(runs: Array) -> Array:
	var all := []
	for run: Array in runs:
		all.append_array(run)
	return all
