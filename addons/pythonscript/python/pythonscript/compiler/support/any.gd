## Operations on values whose types are known only at run time.

const Py = preload("core.gd")
const PyDicts = preload("dicts.gd")
const PyFormat = preload("format.gd")
const PyLists = preload("lists.gd")
const PyNumbers = preload("numbers.gd")
const PyRepr = preload("repr.gd")
const PySets = preload("sets.gd")
const PyValues = preload("values.gd")

static var _pieces := RegEx.create_from_string(r"{{|}}|[^{}]+|{([^!:{}]*)(![rs])?(?::((?:[^{}]|{\w*})*))?}")


## `name` is that of the operator's method, such as "add", or "iadd" in place.
static func operate(a: Variant, name: String, b: Variant) -> Variant:
	if a is Object or b is Object:
		if PyValues.has(a, &"_as_set") or PyValues.has(b, &"_as_set"):
			return LaterAny.combine_views(a, name.trim_prefix("i"), b)
		var result: Variant = _ask_objects(a, name, b)
		if result is not StringName:
			return result
		if not PyValues.is_tuple(a) and not PyValues.is_tuple(b) and a is not String and a is not Array:
			return LaterAny.unsupported(a, name, b)
	if typeof(a) in [TYPE_ARRAY, TYPE_DICTIONARY] and name[0] == "i" and not a.is_read_only():
		a.assign(a + PyLists.of(b) if name == "iadd" else operate(a, name.substr(1), b))
		return a
	var asked := name
	name = name.trim_prefix("i")
	if a is String and name == "mod":
		return LaterAny.percent(a, b)
	if a is Dictionary and b is Dictionary:
		return LaterAny.combine(a, name, b)
	if a is bool and b is bool and name in ["and", "or", "xor"]:
		return bool(operate(int(a), name, b))
	a = a.__iter__() if a is Object else PyValues.number(a)
	b = b.__iter__() if b is Object else PyValues.number(b)
	var whole: bool = a is int and b is int
	if not whole and not _can_operate(a, name, b):
		return LaterAny.unsupported(a, asked, b)
	assert(not whole or name not in ["add", "sub", "mul"] or _fits(a, name, b), "OverflowError: the result does not fit in 64 bits")
	match name:
		"add":
			return Py.tuple(a + b) if PyValues.is_tuple(a) else a + b
		"sub":
			return a - b
		"truediv":
			return a / PyValues.divisor(b, "float division by zero") if not whole else PyNumbers.div(a, b)
		"floordiv":
			return (PyNumbers.floordiv if whole else PyNumbers.ffloordiv).call(a, b)
		"mod":
			return (PyNumbers.mod if whole else PyNumbers.ffloormod).call(a, b)
		"pow":
			return (PyNumbers.power if whole and b >= 0 else PyNumbers.fpower).call(a, b)
		"and":
			return a & b
		"or":
			return a | b
		"xor":
			return a ^ b
		"lshift":
			return PyNumbers.lshift(a, b)
		"rshift":
			return PyNumbers.rshift(a, b)
		"matmul":
			return LaterAny.unsupported(a, name, b)
	if a is int and not whole and b is not float:
		return operate(b, name, a)
	if a is String:
		return a.repeat(maxi(b, 0))
	if typeof(a) < TYPE_ARRAY:
		return a * b
	return Py.tuple(PyLists.repeat(a, b)) if PyValues.is_tuple(a) else PyLists.repeat(a, b)


## The engine's own error, for types that do not go together, cannot be caught.
static func _can_operate(a: Variant, name: String, b: Variant) -> bool:
	const SEQUENCES := [TYPE_STRING, TYPE_ARRAY, TYPE_PACKED_BYTE_ARRAY]
	if typeof(a) not in SEQUENCES and typeof(b) not in SEQUENCES:
		return a != null and b != null and a is not Dictionary and b is not Dictionary
	if name == "add":
		return typeof(a) == typeof(b) and PyValues.is_tuple(a) == PyValues.is_tuple(b) or a is StringName or b is StringName
	return name == "mul" and (a is int or b is int)


static func unsupported(a: Variant, name: String, b: Variant) -> Variant:
	var names := ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor", "lshift", "rshift", "matmul"]
	var signs := ["+", "-", "*", "/", "//", "%", "**", "&", "|", "^", "<<", ">>", "@"]
	var written: String = signs[names.find(name.trim_prefix("i"))] + ("=" if name[0] == "i" else " or pow()" if name == "pow" else "")
	var parts := [written, PyRepr.type_name(a), PyRepr.type_name(b)]
	return Py.failed("TypeError", "unsupported operand type(s) for %s: '%s' and '%s'" % parts)


## The value, for an operation that takes a number or one of the engine's vectors.
static func operand(x: Variant) -> Variant:
	match typeof(x):
		TYPE_INT, TYPE_FLOAT:
			return x
		TYPE_NIL, TYPE_STRING, TYPE_DICTIONARY, TYPE_ARRAY:
			Py.fail("TypeError", "a number is required")
			return 0
	return PyValues.number(x)


## What `int(x, base)` reads.
static func digits(x: Variant) -> String:
	if x is PackedByteArray:
		return x.get_string_from_ascii()
	if x is not String:
		Py.fail("TypeError", "int() can't convert non-string with explicit base")
	return x if x is String else "0"


## sum() of items that may be lists, vectors or objects.
static func sum(items: Array, total: Variant, compensated: bool) -> Variant:
	var whole := 0
	for next: Variant in items:
		if next is not int or absi(next) > 1 << 30:
			return LaterAny.sum_of_any(items, total, compensated)
		whole += next
	return whole if is_same(total, 0) else LaterAny.sum_of_any(items, total, compensated)


static func sum_of_any(items: Array, total: Variant, compensated: bool) -> Variant:
	if PyValues.is_number(total) and items.all(PyValues.is_number):
		return PyLists.sum(items, PyValues.number(total), compensated)
	for next: Variant in items:
		total = LaterAny.operate(total, "add", next)
	return total


static func _fits(a: int, name: String, b: int) -> bool:
	return absf(float(a) * b - a * b if name == "mul" else float(a) + b - (a + b) if name == "add" else float(a) - b - (a - b)) < 1e18


## The first answer from the operands' special methods, in CPython's order; or else NotImplemented.
static func _ask_objects(a: Variant, name: String, b: Variant) -> Variant:
	var plain := name.trim_prefix("i")
	var reflected := "__r%s__" % plain
	var calls := [[a, "__%s__" % plain, b]]
	if not (a is Object and b is Object and a.get_script() == b.get_script()):
		var overrides: bool = PyValues.is_below(b, a) and _versions(b, reflected) > _versions(a, reflected)
		calls.insert(0 if overrides else 1, [b, reflected, a])
	if name != plain:
		calls.push_front([a, "__%s__" % name, b])
	return PyValues.first_answer(calls)


## How many of the object's class and its bases define the method.
static func _versions(object: Object, method: String) -> int:
	return object.get_script().get_script_method_list().filter(func(entry): return entry.name == method).size()


static func percent(template: String, values: Variant) -> String:
	var given: Variant = PyLists.of(values) if PyValues.is_tuple(values) else [values]
	return PyFormat.percent(template, values if values is Dictionary and "%(" in template else given, PyRepr.text, PyRepr.repr)


## An operator between two dicts, or two sets.
static func combine(a: Dictionary, name: String, b: Dictionary) -> Dictionary:
	var out := a.duplicate()
	if name not in (["or", "and", "sub", "xor"] if PyValues.is_set(a) else ["or"]):
		LaterAny.unsupported(a, name, b)
	match name:
		"or":
			PyDicts.update(out, b)
		"and":
			PySets.intersection(out, b, false)
		"sub":
			PySets.difference(out, b, false)
		"xor":
			PySets.symmetric_difference(out, b, false)
	return PySets.frozen(out) if a.is_read_only() else out


## An operator between a dict's view and any iterable.
static func combine_views(a: Variant, name: String, b: Variant) -> Dictionary:
	return combine(PySets.of(PyValues.each(a, false), false), name, PySets.of(PyValues.each(b, false), false))


static func is_range(x: Variant) -> bool:
	return PyValues.has(x, &"_is_range")


## A range as a list, and anything else as it is.
static func listed(x: Variant) -> Variant:
	return range(x.start, x.stop, x.step) if is_range(x) else x


## The class that a class method gets, when it is called on `x`.
static func class_of(x: Object) -> Script:
	return x if x is Script else x.get_script()


## `items[at]`.
static func item(items: Variant, at: Variant) -> Variant:
	if typeof(items) == TYPE_OBJECT:
		if PyValues.has(items, &"__getitem__"):
			return items.__getitem__(at)
		if PyValues.is_tuple(items):
			items = items.__iter__()
	if items is Dictionary:
		return items[at if items.has(at) else PyDicts.key(items, at)]
	return items[int(at) if at is bool else at]


## `items[at] = value`.
static func store(items: Variant, at: Variant, value: Variant) -> void:
	if typeof(items) == TYPE_OBJECT:
		Py.live(items).__setitem__(at, value)
	elif items is Dictionary:
		items[at if items.has(at) else PyDicts.key(items, at)] = value
	else:
		items[int(at) if at is bool else at] = value


## `x.name`, which may be a method. A Callable does not keep its object alive, and a bound method does.
static func member(x: Variant, name: StringName) -> Variant:
	return PyValues.bound(x, name) if PyValues.has(x, name) and x is RefCounted else x[name]


## `x.name`. `enums` has the names of the members of each enum that `x` may be the value of.
static func name_of(x: Variant, enums := []) -> Variant:
	for names: Dictionary in enums:
		if x in names:
			return names[x]
	var name: Variant = x.name
	return String(name) if name is StringName else name


## `x.value`, where `x` may be an enum's member that is held as its value.
static func value_of(x: Variant) -> Variant:
	return x if x is int or x is String else x.value


## hasattr(). `types` are the names of those that have it, apart from classes.
static func has_attribute(x: Variant, name: StringName, types: Array) -> bool:
	if not is_instance_valid(x):
		return PyRepr.type_name(x) in types
	var value: Variant = x.get(name)
	return name in x if value == null else not is_same(value, &"unset attribute")


static func is_iterable(x: Variant) -> bool:
	return x is String or typeof(x) >= TYPE_DICTIONARY or PyValues.has(x, &"__iter__") or PyValues.has(x, &"_iter_init")


static func is_callable(x: Variant) -> bool:
	return x is Callable or is_instance_valid(x) and (x is Script or x.has_method(&"__call__"))


## str(type(x)).
static func type_text(x: Variant) -> String:
	var name: String = x._type_path() if PyValues.has(x, &"_type_path") else PyRepr.type_name(x)
	return "<class '%s'>" % ("function" if x is Callable else name)


## `del items[at]`.
static func delete(items: Variant, at: Variant) -> void:
	if items is Dictionary:
		PyDicts.pop(items, PyDicts.key(items, at))
	else:
		PyLists.delete(items, PyValues.number(at))


## Adds arguments for format(), by their positions.
static func add_fields(fields: Dictionary, values: Array) -> void:
	for value: Variant in values:
		fields[str(fields.size())] = value


## str.format() of a template that is not a constant. `values` has the arguments by position and by name.
static func format(template: String, values: Dictionary, count := [0]) -> String:
	var out := ""
	for part in _pieces.search_all(template):
		if part.get_start(1) < 0:
			out += part.strings[0][0] if part.strings[0] in ["{{", "}}"] else part.strings[0]
			continue
		var key := part.strings[1] if part.strings[1] else str(count[0])
		count[0] += 1
		var x: Variant = values[key] if key in values else Py.failed("IndexError" if key.is_valid_int() else "KeyError", key)
		if part.strings[2]:
			x = PyRepr.repr(x) if part.strings[2] == "!r" else PyRepr.text(x)
		out += PyRepr.format(x, format(part.strings[3], values, count))
	return out
