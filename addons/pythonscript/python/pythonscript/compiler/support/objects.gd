## What the standard library's modules ask of any object. `stdlib/intrinsics.py` describes most of these.

const Py = preload("core.gd")
const PyLists = preload("lists.gd")
const PyValues = preload("values.gd")


static func is_mapping(x: Variant) -> bool:
	return PyValues.has(x, &"_wrapping")


static func entries(x: Variant) -> Variant:
	return x._entries if typeof(x) == TYPE_OBJECT and is_mapping(x) else x


## A plain dict out of its wrapper. A defaultdict, Counter or OrderedDict stays as it is.
static func unwrapped(x: Variant) -> Variant:
	return x._entries if is_mapping(x) and not x.get_script().get_base_script() else x


static func add_entry(held: Dictionary, key: Variant, value: Variant) -> void:
	held[key] = value


static func has_entry(held: Dictionary, key: Variant) -> bool:
	return key in held


static func is_plain(key: Variant) -> bool:
	if key is not Array:
		return key is int or key is String or typeof(key) == TYPE_NIL
	for item: Variant in key:
		if item is not int and not is_plain(item):
			return false
	return true


static func expect_dict(x: Variant) -> Variant:
	if is_mapping(unwrapped(x)):
		Py.fail("TypeError", "a defaultdict, Counter or OrderedDict is kept as a plain dict: use dict()")
	return entries(x)


static func is_copied(x: Variant) -> bool:
	return x is RefCounted and x.get_class() == "RefCounted" and x.get_script() and not x.has_method(&"_is_member")


static func is_engine_object(x: Variant) -> bool:
	return is_instance_valid(x) and x is not Script and x.get_class() != "RefCounted"


static func has_method_named(x: Variant, name: String) -> bool:
	return PyValues.has(x, name)


## Only these two functions of the engine make an object without calling its _init().
static func clone(x: Variant) -> Variant:
	if x is Object:
		return dict_to_inst(inst_to_dict(x))
	return x.duplicate() if typeof(x) >= TYPE_DICTIONARY and not is_frozen(x) else x


static func is_frozen(x: Variant) -> bool:
	return (x is Array or x is Dictionary) and x.is_read_only()


static func replace_fields(x: Object, change: Callable) -> void:
	var fields := inst_to_dict(x)
	for name: String in fields:
		var is_property := x.has_method("_read_" + name)
		if typeof(fields[name]) >= TYPE_OBJECT and not is_property:
			x.set(name, change.call(fields[name]))


static func call_with(function: Callable, arguments: Array) -> Variant:
	return function.callv(arguments)


static func members(items: Variant) -> Array:
	return PyLists.of(items)


## The comparison `wanted`, such as "le", from the method for the one that is `known` and from `==`.
static func ordered(a: Object, wanted: String, b: Variant, known: String) -> Variant:
	var answer: Variant = a.call("__%s__" % known, b)
	if answer is StringName:
		return answer
	var holds: bool = PyValues.truth(answer) == (wanted[0] == known[0])
	if wanted[0] != known[0] and wanted[1] != known[1]:
		return holds
	return (holds or PyValues.eq(a, b)) if wanted[1] == "e" else (holds and not PyValues.eq(a, b))
