## Dictionaries. The engine tells 1 from 1.0 and compares objects by identity, so such keys go through key().

const LaterDicts = preload("dicts.gd")
const LaterRepr = preload("repr.gd")
const LaterSets = preload("sets.gd")
const Py = preload("core.gd")
const PyDicts = preload("dicts.gd")
const PyValues = preload("values.gd")
const _NONE = []

## The ids of the objects that have been keys, by hash. Only keyed() may have a copy, so others qualify its name.
static var _objects := {}
static var _sweep_at := 1000


## The key of `d` that equals `k`, or else `k`.
static func key(d: Dictionary, k: Variant) -> Variant:
	if k in d or k is String or (k is int and k > 1 and float(k) not in d):
		return k
	return LaterDicts.equal_key(d, k)


## The same, for an object with `__eq__`. One that is only looked for need not be remembered.
## `is_record` says that every key is of one class, whose `__eq__` and `__hash__` are generated.
static func object_key(d: Dictionary, k: Variant, may_be_stored := true, is_record := false) -> Variant:
	if k in d:
		return k
	var code: int = k.__hash__() if is_record or k.has_method(&"__hash__") else hash(k)
	for id: int in PyDicts.keyed(code):
		var other: Variant = instance_from_id(id)
		if other and other in d:
			var answer: Variant = other.__eq__(k) if is_record else null
			if answer if answer is bool else PyValues.eq(other, k):
				return other
	if may_be_stored:
		PyDicts.keyed(code, k)
	return k


## The ids of the objects with this hash that have been keys, after adding one. Some may have been freed.
static func keyed(code: int, added: Object = null) -> Array:
	if not added:
		return _objects.get(code, _NONE)
	if _objects.size() > _sweep_at:
		for each: int in _objects.keys():
			if not _objects[each].any(is_instance_id_valid):
				_objects.erase(each)
		_sweep_at = 1000 + 2 * _objects.size()
	var ids := [added.get_instance_id()]
	for id: int in _objects.get(code, _NONE):
		if id != ids[0] and is_instance_id_valid(id):
			ids.append(id)
	_objects[code] = ids
	return ids


static func equal_key(d: Dictionary, k: Variant) -> Variant:
	if PyValues.has(k, &"__eq__"):
		return object_key(d, k)
	var forms: Variant = _forms(k, d.size() + 8)
	if forms == null:
		forms = d
	for other: Variant in forms:
		if d.has(other) and PyValues.eq(other, k):
			return other
	return k


## Every key that could equal `k`; null if there are too many to try.
static func _forms(k: Variant, limit: int) -> Variant:
	if PyValues.is_number(k):
		return [int(k), float(k), bool(k)] if float(k) in [0.0, 1.0] else [int(k), float(k)]
	if k is Array:
		var forms := [[]]
		for item: Variant in k:
			var endings: Variant = _forms(item, limit)
			if endings == null or forms.size() * endings.size() > limit:
				return null
			var longer := []
			for form: Array in forms:
				longer += endings.map(func(ending): return form + [ending])
			forms = longer
		return forms.map(Py.tuple)
	if not PyValues.has(k, &"__eq__"):
		if k is Dictionary:
			return null
		return [k]
	return PyDicts.keyed(PyValues.hash_of(k), k).map(instance_from_id)


## `source` is a Dictionary or an Array of pairs.
static func update(d: Dictionary, source: Variant) -> Dictionary:
	if PyValues.has(source, &"_wrapping"):
		source = source._entries
	for pair: Variant in items(source) if source is Dictionary else source:
		d[PyDicts.key(d, pair[0])] = pair[1]
	return d


static func from_keys(keys: Array, value: Variant = null) -> Dictionary:
	var out := {}
	for k: Variant in keys:
		out[k if k is String else PyDicts.key(out, k)] = value
	return out


## `by_key` sorts them, if the engine orders the keys as Python does.
static func items(d: Dictionary, by_key := false) -> Array:
	var keys := d.keys()
	if by_key:
		keys.sort()
	var pairs := []
	for k: Variant in keys:
		var pair := [k, d[k]]
		pair.make_read_only()
		pairs.append(pair)
	return pairs


static func pop(d: Dictionary, k: Variant, default := []) -> Variant:
	if not d.has(k):
		return default[0] if default else Py.failed("KeyError", k)
	var value: Variant = d[k]
	d.erase(k)
	return value


static func pop_item(d: Dictionary) -> Array:
	if not d:
		Py.fail("KeyError", "popitem(): dictionary is empty")
		return [null, null]
	var k: Variant = d.keys()[-1]
	return Py.tuple([k, pop(d, k)])


## What keys(), values() or items() gives, when it is kept or passed on.
class View:
	var _of: Dictionary
	var _part: String

	func _init(of: Dictionary, part: String) -> void:
		_of = of
		_part = part

	func _type_name() -> String:
		return "dict_" + _part

	func __len__() -> int:
		return _of.size()

	func __iter__() -> Array:
		if _part == "items":
			return _of.keys().map(func(k): return Py.tuple([k, _of[k]]))
		return _of.keys() if _part == "keys" else _of.values()

	func __contains__(item: Variant) -> bool:
		return PyDicts.key(_of, item) in _of if _part == "keys" else PyValues.find(__iter__(), item) >= 0

	func __eq__(other: Variant) -> bool:
		var theirs: Variant = other._as_set() if PyValues.has(other, &"_as_set") else other
		return is_same(self, other) if _part == "values" else PyValues.eq(_as_set(), theirs)

	func __repr__() -> String:
		return "dict_%s(%s)" % [_part, LaterRepr.repr(__iter__())]

	func _as_set() -> Dictionary:
		return LaterSets.of(__iter__(), false)
