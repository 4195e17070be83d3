## The longer methods of random.gd, which a script that never calls them should not load.

const LaterDraws = preload("draws.gd")
const Py = preload("core.gd")
const BELOW_ONE := 1.0 - 1.0 / (1 << 53)


## These three also take a range.
static func _listed(items: Variant) -> Variant:
	return range(items.start, items.stop, items.step) if items is Object else items if items else []


static func _size(items: Variant) -> int:
	return items.size if items is Object else len(items)


static func _item(items: Variant, at: int) -> Variant:
	return items.__getitem__(at) if items is Object else items[at]


## With no `dice`, it draws from the engine's generator.
static func choices(dice: RefCounted, items: Variant, weights: Variant = null, cum_weights: Variant = null, k := 1) -> Array:
	var n: int = items.size() if items is Array else _size(items)
	var total := 0.0
	var edges := PackedFloat64Array() if cum_weights == null else PackedFloat64Array(_listed(cum_weights))
	for weight: float in weights if weights is Array else _listed(weights):
		total += weight
		edges.append(total)
	var even := weights == null and cum_weights == null
	var out := []
	if n == 0 and (k > 0 if even else edges.is_empty()):
		Py.fail("IndexError", "list index out of range")
		return out
	if not even and (edges.size() != n or edges[-1] <= 0):
		Py.fail("ValueError", "choices() needs one weight for each item, and a total weight above zero")
		return out
	var scale := float(n) if even else edges[-1]
	edges.resize(0 if even else n - 1)
	for _draw in k:
		var share: float = dice.random() if dice else randf_range(0.0, BELOW_ONE)
		var at := int(share * scale) if even else edges.bsearch(share * scale, false)
		out.append(items[at] if items is Array else _item(items, at))
	return out


## `choices(items, weights)[0]`, from the engine's generator.
static func weighted(items: Array, weights: Array) -> Variant:
	var total := 0.0
	for weight: float in weights:
		total += weight
	var left := randf_range(0.0, BELOW_ONE) * total if total > 0.0 and weights.size() == items.size() else INF
	var at := 0
	for weight: float in weights:
		left -= weight
		if left < 0.0:
			return items[at]
		at += 1
	return LaterDraws.choices(null, items, weights).pop_back()  # It raises, unless the sums were rounded apart.


static func first_of_a_shuffle(items: Variant, k: int) -> Array:
	var out: Array = _listed(items).duplicate()
	out.shuffle()
	out.resize(k)
	return out


static func sample(dice: RefCounted, items: Variant, k: int) -> Array:
	var n := _size(items)
	var out := []
	if k < 0 or k > n:
		Py.fail("ValueError", "Sample larger than population or is negative")
		return out
	# CPython draws from a shrinking pool when that is smaller than a set of the picks.
	var pooled := n <= 21 + (4 ** ceili(log(k * 3) / log(4)) if k > 5 else 0)
	var taken := {}
	for i in k:
		var j: int = dice._below(n - i if pooled else n)
		while not pooled and j in taken:
			j = dice._below(n)
		out.append(_item(items, taken.get(j, j)))
		taken[j] = taken.get(n - i - 1, n - i - 1)
	return out


## The inverse of the distribution at `share`, measured from the nearer end.
static func triangular(share: float, low: Variant, high: Variant, mode: Variant) -> Variant:
	if mode != null and low == high:
		return low
	var peak: float = 0.5 if mode == null else float(mode - low) / (high - low)
	if share > peak:
		return high + (low - high) * sqrt((1.0 - share) * (1.0 - peak))
	return low + (high - low) * sqrt(share * peak)
