## Where the script API differs from GDScript's.



## A value from the engine as Python gets it: no StringName, and containers that are plain copies.
static func received(x: Variant) -> Variant:
	match typeof(x):
		TYPE_STRING_NAME:
			return String(x)
		TYPE_ARRAY:
			return x.map(received)
		TYPE_DICTIONARY when x.is_typed_key() or x.get_typed_value_builtin() != TYPE_BOOL:
			var out := {}
			for key: Variant in x:
				out[String(key) if key is StringName else key] = received(x[key])
			return out
	return x


## An argument that may come from GDScript. One from Python has no StringName, and stays shared.
static func argument(x: Variant) -> Variant:
	return received(x) if _has_name(x) else x


static func _has_name(x: Variant) -> bool:
	if typeof(x) == TYPE_DICTIONARY:
		return _has_name(x.keys()) or _has_name(x.values())
	return x.any(_has_name) if typeof(x) == TYPE_ARRAY else typeof(x) == TYPE_STRING_NAME


## Found by path, so that a script loads in a project that lacks the autoload.
static func autoload(name: String) -> Variant:
	return Engine.get_main_loop().root.get_node(name)
