## str() and repr(). `enums` says where IntEnum members are: their class, or an Array of such by position.

const LaterRepr = preload("repr.gd")
const PyFormat = preload("format.gd")
const PyText = preload("text.gd")
const PyValues = preload("values.gd")

## What is being shown. A part has its own copy of this, for the kind of value that it shows.
static var _open := []


static func text(x: Variant) -> String:
	if typeof(x) == TYPE_INT or typeof(x) >= TYPE_STRING and typeof(x) < TYPE_OBJECT:
		return str(x)
	return x.__str__() if PyValues.has(x, &"__str__") else LaterRepr.repr(x)


static func format(x: Variant, how: String) -> String:
	if PyValues.has(x, &"__format__"):
		return x.__format__(how)
	return PyFormat.spec(x if PyValues.is_number(x) else text(x), how) if how else text(x)


static func repr(x: Variant, enums: Variant = null) -> String:
	if PyValues.is_none(x):
		return "None"
	if enums is Script:
		return enums.__repr__(x)
	match typeof(x):
		TYPE_BOOL:
			return "True" if x else "False"
		TYPE_FLOAT:
			return PyFormat.float_repr(x)
		TYPE_STRING, TYPE_STRING_NAME:
			return "NotImplemented" if is_same(x, &"NotImplemented") else PyText.repr(x)
		TYPE_PACKED_BYTE_ARRAY:
			return PyText.bytes_repr(x)
		TYPE_ARRAY, TYPE_DICTIONARY:
			return once(x, _container.bind(x, enums if enums else [null]))
		TYPE_INT, TYPE_OBJECT:
			return x.__repr__() if PyValues.has(x, &"__repr__") else str(x)
	return type_string(typeof(x)) + ("%s" if str(x).begins_with("(") else "(%s)") % str(x)


## What `show` gives, unless `x` is already being shown, and so contains itself.
static func once(x: Variant, show: Callable) -> String:
	for outer: Variant in _open:
		if is_same(outer, x):
			return "..." if x is Object else "{...}" if x is Dictionary else "(...)" if x.is_read_only() else "[...]"
	_open.append(x)
	var shown: Variant = show.call()
	_open.pop_back()
	return shown


static func type_name(x: Variant) -> String:
	if is_instance_valid(x):
		if x is Script:
			return "type"
		return x._type_name() if x.has_method(&"_type_name") else x.get_class()
	if x is Callable:
		return "method" if x.get_object() is not Script and PyValues.has(x.get_object(), x.get_method()) else "function"
	if PyValues.is_set(x):
		return "frozenset" if x.is_read_only() else "set"
	var names := {Nil = "NoneType", String = "str", Array = "list", Dictionary = "dict", PackedByteArray = "bytes"}
	var name := type_string(typeof(x))
	return "tuple" if PyValues.is_tuple(x) else names.get(name, name)


static func _container(x: Variant, enums: Array) -> String:
	var parts := PackedStringArray()
	for item: Variant in PyValues.each(x):
		if PyValues.is_dict(x):
			parts.append(repr(item, enums[0]) + ": " + repr(x[item], enums[-1]))
		else:
			parts.append(repr(item, enums[parts.size() % enums.size()]))
	var inside := ", ".join(parts)
	if x is Array:
		return ("[%s]" if not x.is_read_only() else "(%s,)" if x.size() == 1 else "(%s)") % inside
	if PyValues.is_set(x) and x.is_read_only():
		return "frozenset({%s})" % inside if x else "frozenset()"
	return "{%s}" % inside if x or not PyValues.is_set(x) else "set()"
