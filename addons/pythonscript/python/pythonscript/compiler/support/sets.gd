## Sets: Dictionaries whose values are typed bool. `exact` says that the engine can compare the items.

const Py = preload("core.gd")
const PyDicts = preload("dicts.gd")


static func of(items: Variant = [], exact := true) -> Dictionary:
	if items is Dictionary and items.is_same_typed(Py.EMPTY_SET):
		return items.duplicate()
	var out: Dictionary = Py.EMPTY_SET.duplicate()
	for item: Variant in items:
		out[item if exact else PyDicts.key(out, item)] = true
	return out


## `a & b` and `a - b`, where the engine can compare the items.
static func common(a: Dictionary, b: Dictionary) -> Dictionary:
	var out: Dictionary = Py.EMPTY_SET.duplicate()
	var larger := b if a.size() < b.size() else a
	for item: Variant in a if a.size() < b.size() else b:
		if item in larger:
			out[item] = true
	return out


static func without(a: Dictionary, b: Dictionary) -> Dictionary:
	var out := a.duplicate()
	var is_smaller := a.size() < b.size()
	for item: Variant in a if is_smaller else b:
		if not is_smaller or item in b:
			out.erase(item)
	return out


static func frozen(s: Dictionary) -> Dictionary:
	s.make_read_only()
	return s


## These four change `s`, and return it.
static func union(s: Dictionary, items: Variant, exact: bool) -> Dictionary:
	if exact and items is Dictionary and items.is_same_typed(s):
		s.merge(items)
		return s
	for item: Variant in items:
		s[item if exact else PyDicts.key(s, item)] = true
	return s


static func difference(s: Dictionary, items: Variant, exact: bool) -> Dictionary:
	for item: Variant in items.keys() if items is Dictionary else items:
		s.erase(item if exact else PyDicts.key(s, item))
	return s


static func intersection(s: Dictionary, items: Variant, exact: bool) -> Dictionary:
	if exact and items is Dictionary:
		for item: Variant in s.keys():
			if item not in items:
				s.erase(item)
		return s
	if exact or items is Dictionary and items.size() > s.size():
		return difference(s, difference(of(s), items, exact), true)
	# Of two items that are equal, such as 1 and 1.0, CPython keeps the one from the set that it runs over.
	var kept := of(items, false).keys().filter(func(item): return s.has(PyDicts.key(s, item)))
	s.clear()
	return union(s, kept, false)


static func symmetric_difference(s: Dictionary, items: Variant, exact: bool) -> Dictionary:
	if exact and items is Dictionary:
		for item: Variant in items.keys():
			if not s.erase(item):
				s[item] = true
		return s
	var added := difference(of(items, exact), s, exact)
	return union(difference(s, items, exact), added, exact)
