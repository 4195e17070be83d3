## Python's rules for values whose type is known only at run time.
## A tuple is a read-only Array. A set is a Dictionary whose values are typed bool.

const LaterValues = preload("values.gd")
const Py = preload("core.gd")


static func is_tuple(x: Variant) -> bool:
	return (x is Array and x.is_read_only()) or has(x, &"_is_named_tuple")


static func is_list(x: Variant) -> bool:
	return x is Array and not x.is_read_only()


static func is_set(x: Variant) -> bool:
	return x is Dictionary and x.get_typed_value_builtin() == TYPE_BOOL and not x.is_typed_key()


static func is_dict(x: Variant) -> bool:
	return x is Dictionary and not is_set(x)


static func is_number(x: Variant) -> bool:
	return x is int or x is float or x is bool


## Unlike `== null`, false for a freed object.
static func is_none(x: Variant) -> bool:
	return x == null and (typeof(x) == TYPE_NIL or is_same(x, instance_from_id(0)))


static func same(a: Variant, b: Variant) -> bool:
	return is_same(a, b) or is_none(a) and is_none(b)


static func has(x: Variant, method: StringName) -> bool:
	return is_instance_valid(x) and x.has_method(method)


static func expect(x: Variant, type: int) -> Variant:
	if typeof(x) != type:
		Py.fail("TypeError", "expected %s, got %s" % [type_string(type), type_string(typeof(x))])
	return x


static func not_bool(x: Variant) -> Variant:
	return expect(x, TYPE_INT) if x is bool else x


## Dividing an integer vector by zero kills a release build.
static func divisor(x: Variant, message := "division by zero") -> Variant:
	var smallest: Variant = x if is_number(x) else x[x.abs().min_axis_index()]
	if not smallest:
		Py.fail("ZeroDivisionError", message)
	return x if smallest else 1


static func range_step(x: int) -> int:
	if x == 0:
		Py.fail("ValueError", "range() arg 3 must not be zero")
	return x if x else 1


static func number(x: Variant) -> Variant:
	return int(x) if x is bool else x


static func negative_zero(zero := 0.0) -> float:
	return -zero


static func truth(x: Variant) -> bool:
	if typeof(x) != TYPE_OBJECT:
		return not not x
	if has(x, &"__bool__"):
		return x.__bool__()
	return x.__len__() > 0 if has(x, &"__len__") else not is_none(x)


static func size(x: Variant) -> int:
	if typeof(x) < TYPE_STRING:
		Py.fail("TypeError", "None and numbers have no len()")
		return 0
	return x.__len__() if x is Object else len(x)


## Something that `for` runs over as Python would.
static func each(x: Variant, ordered := true) -> Variant:
	var type := typeof(x)
	if type < TYPE_STRING:
		Py.fail("TypeError", "None and numbers are not iterable")
		return []
	# Python's own order of strings changes from run to run, so any order will do for those.
	if type == TYPE_DICTIONARY and ordered and is_set(x) and x.size() > 1 and x.keys()[0] is not String:
		push_error("a compiled set does not have Python's order: use sorted()")
	if type != TYPE_OBJECT or not is_instance_valid(x):
		return x
	if x.has_method(&"__iter__"):
		return x.__iter__()
	if x.has_method(&"__getitem__") and not x.has_method(&"_iter_next"):
		Py.fail("TypeError", "compiled code cannot loop by __getitem__: give the class an __iter__")
		return []
	return x


## Whether the class of `a` derives from that of `b`.
static func is_below(a: Variant, b: Variant) -> bool:
	if not is_instance_valid(a) or not is_instance_valid(b) or not b.get_script():
		return false
	return a.get_script() != b.get_script() and is_instance_of(a, b.get_script())


## Makes each call, [object, method, operand], until one does not give NotImplemented: the only StringName.
static func first_answer(calls: Array) -> Variant:
	for next: Array in calls:
		if has(next[0], next[1]):
			var answer: Variant = next[0].call(next[1], next[2])
			if answer is not StringName:
				return answer
	return &"NotImplemented"


## A comparison by special methods. An object of a subclass is asked first.
static func compare(a: Variant, method: StringName, b: Variant, reflected: StringName) -> Variant:
	var are_of_two_classes: bool = is_instance_valid(a) and is_instance_valid(b) and a.get_script() != b.get_script()
	if are_of_two_classes and b.has_method(reflected) and is_below(b, a):
		return first_answer([[b, reflected, a], [a, method, b]])
	var answer: Variant = a.call(method, b) if is_instance_valid(a) and a.has_method(method) else &"NotImplemented"
	return b.call(reflected, a) if answer is StringName and has(b, reflected) else answer


static func eq(a: Variant, b: Variant) -> bool:
	var type := typeof(a)
	if type <= TYPE_STRING and type == typeof(b):
		return a == b
	if type == TYPE_OBJECT or typeof(b) == TYPE_OBJECT:
		var answer: Variant = compare(a, &"__eq__", b, &"__eq__")
		return same(a, b) if answer is StringName else answer
	if type != typeof(b):
		if is_number(a) and is_number(b):
			return float(a) == float(b) and int(a) == int(b)
		return (a is StringName or b is StringName) and (a is String or b is String) and a == b
	if a is Array:
		return a.is_read_only() == b.is_read_only() and a.size() == b.size() and _differ(a, b) == a.size()
	if a is Dictionary:
		if a.size() != b.size() or is_set(a) != is_set(b):
			return false
		for key: Variant in a:
			var at := -1 if b.has(key) else find(b.keys(), key)
			if (at < 0 and not b.has(key)) or find([a[key]], b[key] if at < 0 else b.values()[at]) < 0:
				return false
		return true
	return a == b


static func _differ(a: Array, b: Array) -> int:
	var n := mini(a.size(), b.size())
	for i in n:
		if not is_same(a[i], b[i]) and not eq(a[i], b[i]):
			return i
	return n


static func find(items: Variant, x: Variant) -> int:
	var i := 0
	for item: Variant in items:
		if is_same(item, x) or eq(item, x):
			return i
		i += 1
	return -1


static func contains(items: Variant, x: Variant) -> bool:
	if has(items, &"__contains__"):
		return items.__contains__(x)
	if items is String:
		if x is not String:
			Py.fail("TypeError", "'in <string>' requires string as left operand")
		return x is String and (x == "" or x in items)
	return items is Dictionary and items.has(x) or find(each(items, false), x) >= 0


## `a < b`; or, if `mirrored`, `b > a`, which asks the other object first.
static func less(a: Variant, b: Variant, or_equal := false, mirrored := false) -> bool:
	if (a is int and b is int) or (a is float and b is float):
		return a <= b if or_equal else a < b
	if a is Object or b is Object:
		var below := &"__le__" if or_equal else &"__lt__"
		var above := &"__ge__" if or_equal else &"__gt__"
		var answer: Variant = compare(b, above, a, below) if mirrored else compare(a, below, b, above)
		if answer is StringName:
			Py.fail("TypeError", "the values cannot be ordered")
		return answer is not StringName and answer
	if typeof(a) != typeof(b) and not (is_number(a) and is_number(b)) or a == null or a is Array and a.is_read_only() != b.is_read_only():
		Py.fail("TypeError", "the values cannot be ordered")
		return false
	if a is PackedByteArray:
		return less(Array(a), Array(b), or_equal)
	if a is Array:
		var i := _differ(b, a) if mirrored else _differ(a, b)
		if i < a.size() and i < b.size():
			return less(a[i], b[i], or_equal, mirrored)
		return less(a.size(), b.size(), or_equal)
	if a is Dictionary:
		return a.keys().all(func(x): return LaterValues.contains(b, x)) and (or_equal or a.size() < b.size())
	if (a is int and b is float or a is float and b is int) and a == b:
		# The int was rounded to compare it. The step keeps 2.0**63 within an int.
		var step := 4096 * signi(sign(a)) if absf(a) > 1e15 else 0
		return less(int(a - step), int(b - step), or_equal)
	return number(a) <= number(b) if or_equal else number(a) < number(b)


static func larger(a: Variant, b: Variant) -> Variant:
	return b if b > a else a


static func smaller(a: Variant, b: Variant) -> Variant:
	return b if b < a else a


## Equal values hash alike, though not to CPython's numbers.
static func hash_of(x: Variant) -> int:
	if has(x, &"__hash__"):
		return x.__hash__()
	if x is Array:
		return hash(x.map(hash_of))
	return x.size() if x is Dictionary else hash(float(x) if is_number(x) else x)


## A Callable does not keep its object alive, and a Python bound method does.
static func bound(object: Object, method: StringName) -> Callable:
	return Callable(object, method).unbind(1).bind(object)


## Empties Arrays when the last variable that holds this goes out of scope.
class Release:
	var boxes := []

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			for box: Array in boxes:
				box.clear()
