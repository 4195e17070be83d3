## Where the script API differs from GDScript's.

const PyEngine = preload("engine.gd")


## A value from the engine as Python gets it: no StringName, and containers that are plain copies.
static func received(x: Variant) -> Variant:
	if typeof(x) == TYPE_ARRAY or typeof(x) == TYPE_DICTIONARY:
		return _copy(x, [], [], [])
	return String(x) if typeof(x) == TYPE_STRING_NAME else x


## `seen` has the containers that `x` is inside, and `copies` their copies: one may contain itself.
## Once `cycles` has such a one, finished containers are kept too, since countless paths may lead to each.
static func _copy(x: Variant, seen: Array, copies: Array, cycles: Array) -> Variant:
	if typeof(x) != TYPE_ARRAY and (typeof(x) != TYPE_DICTIONARY or _is_set(x)):
		return String(x) if typeof(x) == TYPE_STRING_NAME else x
	for at in seen.size():
		if is_same(seen[at], x):
			cycles.append(x)
			return copies[at]
	var out: Variant = {}
	if x is Array:
		out = []
	seen.append(x)
	copies.append(out)
	for item: Variant in x:
		if x is Array:
			out.append(_copy(item, seen, copies, cycles))
		else:
			out[String(item) if item is StringName else item] = _copy(x[item], seen, copies, cycles)
	if not cycles:
		seen.pop_back()
		copies.pop_back()
	return out


static func _is_set(x: Dictionary) -> bool:
	return x.get_typed_value_builtin() == TYPE_BOOL and not x.is_typed_key()


## An argument that may come from GDScript. One from Python is never typed nor a StringName, and stays shared.
static func argument(x: Variant) -> Variant:
	return PyEngine.received(x) if _is_foreign(x, [], []) else x


static func _is_foreign(x: Variant, seen: Array, cycles: Array) -> bool:
	if typeof(x) != TYPE_ARRAY and typeof(x) != TYPE_DICTIONARY:
		return typeof(x) == TYPE_STRING_NAME
	if x.is_typed() and not (x is Dictionary and _is_set(x)):
		return true
	for each: Variant in seen:
		if is_same(each, x):
			cycles.append(x)
			return false
	seen.append(x)
	for item: Variant in x if x is Array else x.keys() + x.values():
		if _is_foreign(item, seen, cycles):
			return true
	if not cycles:
		seen.pop_back()
	return false


## The same for a list or a dict, without looking at its items. GDScript's may also be a constant.
static func container(x: Variant) -> Variant:
	return PyEngine.received(x) if x != null and (x.is_typed() or x.is_read_only()) else x


## One of the engine's typed arrays, as a list that takes any item.
static func untyped(items: Array) -> Array:
	return Array(items, TYPE_NIL, &"", null)


## `x`, typed like the GDScript variable that it is assigned to. That takes no other Array or Dictionary.
static func for_member(object: Variant, name: StringName, x: Variant) -> Variant:
	if typeof(x) not in [TYPE_ARRAY, TYPE_DICTIONARY] or name not in PyEngine.declarations(object):
		return x
	var held: Variant = object.get(name)
	if typeof(held) != typeof(x) or not held.is_typed():
		return x
	var typed: Variant = held.duplicate()
	typed.assign(x)
	return typed


## The same for a parameter of a method.
static func for_parameter(object: Variant, name: StringName, at: int, x: Variant) -> Variant:
	if typeof(x) not in [TYPE_ARRAY, TYPE_DICTIONARY]:
		return x
	var declared: Variant = PyEngine.declarations(object).get([name, at])
	if not declared or declared.type != typeof(x):
		return x
	var names: PackedStringArray = declared.hint_string.split(";")
	var item := _item_type(names[-1])
	if x is Array:
		return Array(x, item[0], item[1], item[2])
	var key := _item_type(names[0])
	return Dictionary(x, key[0], key[1], key[2], item[0], item[1], item[2])


## The typed containers that an object's script declares: variables by name, parameters by [method, position].
static func declarations(object: Variant) -> Dictionary:
	var script: Script = object.get_script() if is_instance_valid(object) else null
	if not script:
		return {}
	if not script.has_meta(&"_typed_containers"):
		var found := {}
		for variable in script.get_script_property_list():
			if _is_typed_container(variable):
				found[variable.name] = variable
		for function in script.get_script_method_list():
			for at: int in function.args.size():
				if _is_typed_container(function.args[at]):
					found[[StringName(function.name), at]] = function.args[at]
		script.set_meta(&"_typed_containers", found)
	return script.get_meta(&"_typed_containers")


static func _is_typed_container(declared: Dictionary) -> bool:
	return declared.type in [TYPE_ARRAY, TYPE_DICTIONARY] and declared.hint_string != ""


## The Variant type, class and script that a typed container takes for a type's name in GDScript.
static func _item_type(name: String) -> Array:
	for type in TYPE_MAX:
		if name == type_string(type) and type != TYPE_OBJECT:
			return [type, &"", null]
	if ClassDB.class_exists(name):
		return [TYPE_OBJECT, StringName(name), null]
	for entry in ProjectSettings.get_global_class_list():
		if entry["class"] == name:
			var script: Script = load(entry.path)
			return [TYPE_OBJECT, script.get_instance_base_type(), script]
	return [TYPE_NIL if name == "Variant" else TYPE_INT, &"", null]


## The method that Python calls `name`, which a compiled class has as `renamed`.
static func method(x: Variant, renamed: StringName, name: StringName) -> Callable:
	return Callable.create(x, renamed if is_instance_valid(x) and x.has_method(renamed) else name)


## Found by path, so that a script loads in a project that lacks the autoload.
static func autoload(name: String) -> Variant:
	return Engine.get_main_loop().root.get_node(name)
