## Lists, tuples and what works on any iterable.

const LaterLists = preload("lists.gd")
const LaterRepr = preload("repr.gd")
const Py = preload("core.gd")
const PyValues = preload("values.gd")
const _ORDERED = [TYPE_INT, TYPE_FLOAT, TYPE_STRING]


static func of(items: Variant) -> Array:
	var out := []
	if items is Array or items is Dictionary:
		out.append_array(items if items is Array else items.keys())
		return out
	items = PyValues.each(items)
	if items is RefCounted and &"_CAN_ADVANCE" in items:
		while items.advance():
			out.append(items.value)
		return out
	for item: Variant in items:
		out.append(item)
	return out


static func _bound(at: Variant, n: int, default: int, low := 0) -> int:
	return default if at == null else clampi(at + n if at < 0 else at, low, n + low)


static func _indices(n: int, start: Variant, stop: Variant, step: int) -> Array:
	if step == 0:
		Py.fail("ValueError", "slice step cannot be zero")
		return []
	if step > 0:
		return range(_bound(start, n, 0), _bound(stop, n, n), step)
	return range(_bound(start, n, n - 1, -1), _bound(stop, n, -1, -1), step)


static func slice(a: Variant, start: Variant = null, stop: Variant = null, step := 1) -> Variant:
	if a is not Array or step <= 0:
		return LaterLists.any_slice(a, start, stop, step)
	var first := _bound(start, a.size(), 0)
	var out: Array = a.slice(first, maxi(first, _bound(stop, a.size(), a.size())), mini(step, a.size() + 1))
	return Py.tuple(out) if a.is_read_only() else out


static func any_slice(a: Variant, start: Variant, stop: Variant, step: int) -> Variant:
	if PyValues.has(a, &"_is_range"):
		var low := 0 if step > 0 else -1
		var ends := [0, a.size] if step > 0 else [a.size - 1, -1]
		return a.part(_bound(start, a.size, ends[0], low), _bound(stop, a.size, ends[1], low), step)
	if a is Object:  # A NamedTuple.
		a = a.__iter__()
	var out: Variant = "" if a is String else a.slice(0, 0)
	var first := _bound(start, len(a), 0)
	if step == 1 and a is not String:
		out = a.slice(first, maxi(first, _bound(stop, len(a), len(a))))
	else:
		for i: int in _indices(len(a), start, stop, step):
			if a is String:
				out += a[i]
			else:
				out.append(a[i])
	return Py.tuple(out) if PyValues.is_tuple(a) else out


## `a[start:stop:step] = items`, or `del` of that slice if there are no items.
static func splice(a: Array, items: Variant, start: Variant = null, stop: Variant = null, step := 1) -> void:
	if step == 1 and items == null and stop == null:
		a.resize(_bound(start, a.size(), 0))
		return
	var at := _indices(a.size(), start, stop, step)
	if step == 1:
		var first := _bound(start, a.size(), 0)
		a.assign(a.slice(0, first) + (items if items else []) + a.slice(first + at.size()))
	elif items == null:
		for i in at.size():
			a.remove_at(at[i] - (i if step > 0 else 0))
	elif sized(items, at.size()).size() == items.size():
		items = items.duplicate()
		for i in at.size():
			a[at[i]] = items[i]


## The items to unpack into `n` targets, or into `n` and a starred one.
static func sized(items: Array, n: int, starred := false) -> Array:
	if items.size() < n or (items.size() > n and not starred):
		var too_few := "not enough values to unpack (expected %s%d, got %d)" % ["at least " if starred else "", n, items.size()]
		Py.fail("ValueError", too_few if items.size() < n else "too many values to unpack (expected %d)" % n)
		items = items.duplicate()
		items.resize(n)
	return items


static func repeat(a: Variant, times: int) -> Variant:
	var out: Variant = a.slice(0, 0)
	if a.size() == 1 and times > 0:
		out.resize(times)
		out.fill(a[0])
		return out
	for i in times:
		out.append_array(a)
	return out


static func pop(a: Array, at := -1) -> Variant:
	if at < a.size() and at >= -a.size():
		return a.pop_at(at)
	return Py.failed("IndexError", "pop index out of range" if a else "pop from empty list")


## `del a[at]`.
static func delete(a: Array, at: int) -> void:
	if at < a.size() and at >= -a.size():
		a.pop_at(at)
	else:
		Py.fail("IndexError", "list assignment index out of range")


static func insert(a: Array, at: int, x: Variant) -> void:
	a.insert(_bound(at, a.size(), 0), x)


static func index(a: Variant, x: Variant, start: Variant = null, stop: Variant = null) -> int:
	var at := PyValues.find(a if start == null else slice(a, start, stop), x)
	if at < 0:
		_missing(a, x)
	return at + _bound(start, PyValues.size(a), 0)


static func _missing(a: Variant, x: Variant) -> void:
	if a is Array and a.is_read_only():
		Py.fail("ValueError", "tuple.index(x): x not in tuple")
	else:
		Py.fail("ValueError", LaterRepr.repr(x) + " is not in list")


static func remove(a: Array, x: Variant) -> void:
	_remove_found(a, PyValues.find(a, x))


static func _remove_found(a: Array, at: int) -> void:
	if at >= 0:
		a.remove_at(at)
	else:
		Py.fail("ValueError", "list.remove(x): x not in list")


## index() and remove(), where the engine compares the items as Python does.
static func place(a: Array, x: Variant) -> int:
	var at := a.find(x)
	if at < 0:
		_missing(a, x)
	return at


static func erase(a: Array, x: Variant) -> void:
	_remove_found(a, a.find(x))


static func count(a: Variant, x: Variant) -> int:
	var found := 0
	for item: Variant in a if a is Array else of(a):
		if is_same(item, x) or not (item is String and x is String) and PyValues.eq(item, x):
			found += 1
	return found


## The item at `at` of each row, as zip() gives them. Empty once any row has ended.
static func column(rows: Array, at: int) -> Array:
	var out := []
	for row: Variant in rows:
		if at >= len(row):
			return []
		out.append(row[at])
	out.make_read_only()
	return out


static func reversed(a: Variant) -> Array:
	var out := of(a)
	out.reverse()
	return out


static func sort(a: Array, key: Variant = null, reverse := false) -> void:
	var was_raised := Py.raised()
	var ordered := sorted(a, key, reverse)
	if was_raised or not Py.raised():
		a.assign(ordered)


## Stable, unlike the engine's sort. A set has no order to keep, so its keys must not tie.
static func sorted(items: Variant, key: Variant = null, reverse := false) -> Array:
	var a := of(items)
	return by_ranks(a, a if key == null else a.map(key), reverse, items is Dictionary and PyValues.is_set(items))


## The same two, for items that the engine orders as Python does, and whose ties cannot be seen.
static func sort_natively(a: Array, reverse := false) -> void:
	a.sort()
	if reverse:
		a.reverse()


static func sorted_natively(items: Variant, reverse := false) -> Array:
	var out := of(items)
	sort_natively(out, reverse)
	return out


## A new list of the items of `a`, in the order of their ranks.
static func by_ranks(a: Array, ranks: Array, reverse := false, is_set := false) -> Array:
	var type := typeof(ranks[0]) if ranks else -1
	for rank: Variant in ranks:
		if typeof(rank) != type:
			type = -1
	if (type == TYPE_INT or type == TYPE_STRING) and is_same(a, ranks):
		a.sort()
		if reverse:
			a.reverse()
		return a
	if type == TYPE_INT and not is_set and a.size() < 1 << 24 and ranks.min() > -(1 << 38) and ranks.max() < 1 << 38:
		return _by_small_ranks(a, ranks, -(1 << 24) if reverse else 1 << 24)
	if (type == TYPE_INT or type == TYPE_STRING) and not is_set:
		return _by_plain_ranks(a, ranks, reverse)
	return LaterLists.by_any_ranks(a, ranks, type, reverse, is_set)


## Likewise, for ranks of ints and strings that each end with their item's place, negated if in reverse.
static func by_rows(a: Array, rows: Array, reverse := false) -> Array:
	sort_natively(rows, reverse)
	var out := []
	for row: Array in rows:
		out.append(a[absi(row[-1])])
	return out


## The same, where a row has a number that the engine cannot order. Each was a tuple, or else one number.
static func by_odd_rows(a: Array, rows: Array, were_tuples: bool, reverse := false) -> Array:
	return LaterLists.by_ranks(a, rows.map(func(row): return Py.tuple(row.slice(0, -1)) if were_tuples else row[0]), reverse)


## `type` is that of every rank, or -1.
static func by_any_ranks(a: Array, ranks: Array, type: int, reverse: bool, is_set: bool) -> Array:
	var is_native := type == TYPE_INT or type == TYPE_STRING or (type == TYPE_ARRAY and _has_plain_columns(ranks))
	if a.size() < 64 and not is_native and not is_set:
		if type != TYPE_FLOAT or ranks.any(is_nan):
			return _by_insertion(ranks, reverse).map(func(at): return a[at])
	var rows := []
	for i in ranks.size():
		var nth := -i if reverse else i
		rows.append(ranks[i] + [nth] if type == TYPE_ARRAY and is_native and not is_set else [ranks[i], nth])
	if is_native or type == TYPE_FLOAT:
		rows.sort()
	else:
		rows.sort_custom(func(p, q): return not PyValues.less(q[0], p[0]) if p[1] < q[1] else PyValues.less(p[0], q[0]))
	if reverse:
		rows.reverse()
	for i in rows.size() - 1 if is_set else 0:
		_no_tie(PyValues.eq(rows[i][0], rows[i + 1][0]))
	var out := []
	for row: Array in rows:
		out.append(a[absi(row[-1])])
	return out


## Whether the engine orders these tuples as Python does: each column is of one type, and has no NaN.
static func _has_plain_columns(ranks: Array) -> bool:
	var width: int = ranks[0].size()
	for rank: Array in ranks:
		if rank.size() != width:
			return false
	for at in width:
		var type := typeof(ranks[0][at])
		if type < TYPE_BOOL or type > TYPE_STRING:
			return false
		for rank: Array in ranks:
			if typeof(rank[at]) != type or rank[at] != rank[at]:
				return false
	return true


## Each rank shares one int with its item's place, and the engine sorts those fastest of all.
static func _by_small_ranks(a: Array, ranks: Array, scale: int) -> Array:
	var codes := PackedInt64Array(ranks)
	for i in codes.size():
		codes[i] = codes[i] * scale + i
	codes.sort()
	var out := []
	for code in codes:
		out.append(a[code & 0xFFFFFF])
	return out


## The order that CPython gives a short list, by the same comparisons. It shows where there is a NaN.
static func _by_insertion(ranks: Array, reverse: bool) -> Array:
	var order := range(ranks.size() - 1, -1, -1) if reverse else range(ranks.size())
	var run := mini(order.size(), 2)
	var descends := run == 2 and PyValues.less(ranks[order[1]], ranks[order[0]])
	while run < order.size() and PyValues.less(ranks[order[run]], ranks[order[run - 1]]) == descends:
		run += 1
	if descends:
		order = reversed(order.slice(0, run)) + order.slice(run)
	for next in range(run, order.size()):
		var low := 0
		var high := next
		while low < high:
			var middle := (low + high) >> 1
			if PyValues.less(ranks[order[next]], ranks[order[middle]]):
				high = middle
			else:
				low = middle + 1
		order.insert(low, order.pop_at(next))
	return reversed(order) if reverse else order


## The engine sorts ints and strings many times faster than rows, so it sorts only the distinct ranks.
static func _by_plain_ranks(a: Array, ranks: Array, reverse: bool) -> Array:
	var ties := {}
	for i in ranks.size():
		ties.get_or_add(ranks[i], []).append(a[i])
	var order := ties.keys()
	order.sort()
	if reverse:
		order.reverse()
	var out := []
	for rank: Variant in order:
		out.append_array(ties[rank])
	return out


static func _no_tie(tied: bool) -> void:
	if tied:
		Py.fail("ValueError", "a compiled set has no order to break this tie: sort it first")


## max() or min(). `default` holds the default, if there is one.
static func extreme(items: Variant, greatest: bool, key: Variant = null, default := []) -> Variant:
	if key == null and items is Array and items:
		# The engine gives null if it cannot compare two items, and rounds a large int to compare it with a float.
		var found: Variant = (items.max() if greatest else items.min()) if typeof(items[0]) in _ORDERED else null
		if found is String or ((found is int or found is float) and absf(found) < 9e15):
			return found
	var best := []
	var tied := false
	for item: Variant in of(items):
		var rank: Variant = item if key == null else key.call(item)
		if not best or (PyValues.less(best[1], rank, false, true) if greatest else PyValues.less(rank, best[1])):
			best = [item, rank]
			tied = false
		elif PyValues.is_set(items) and PyValues.eq(rank, best[1]):
			tied = true
	_no_tie(tied)
	if best or default:
		return (best + default)[0]
	return Py.failed("ValueError", "%s() arg is an empty sequence" % ("max" if greatest else "min"))


## The same with no key, for tuples that the engine orders as Python does.
static func extreme_natively(items: Variant, greatest: bool) -> Variant:
	var all: Array = items if items is Array else of(items)
	return LaterLists.extreme(all, greatest) if not all else all.max() if greatest else all.min()


## sum() of numbers. From 3.12 CPython makes up for rounding errors.
static func sum(items: Array, total: Variant, compensated: bool) -> Variant:
	var lost := 0.0
	for x: Variant in items:
		var next: Variant = total + (x if x is float else PyValues.number(x))
		assert(next is float or absf(float(total) + float(x) - next) < 1e18, "OverflowError: the sum does not fit in 64 bits")
		if compensated:
			if total is float and x is float:
				lost += total - next + x if absf(total) >= absf(x) else x - next + total
		total = next
	return total + lost if lost and is_finite(lost) else total


static func to_bytes(items: Array) -> PackedByteArray:
	if items and (items.min() < 0 or items.max() > 255):
		Py.fail("ValueError", "bytes must be in range(0, 256)")
	return PackedByteArray(items)


static func int_from_bytes(data: Array, order := "big", signed := false) -> int:
	var digits := data if order == "big" else reversed(data)
	var n := -1 if signed and digits and digits[0] > 127 else 0
	for digit: int in digits:
		if n >> 55 not in [0, -1]:
			Py.fail("OverflowError", "the int does not fit in 64 bits")
		n = n * 256 + digit
	return n


static func int_to_bytes(n: int, length := 1, order := "big", signed := false) -> PackedByteArray:
	var data := range(length).map(func(i: int): return n >> mini(8 * i, 63) & 255)
	if int_from_bytes(data, "little", signed) != n:
		Py.fail("OverflowError", "int too big to convert")
	return PackedByteArray(reversed(data) if order == "big" else data)
