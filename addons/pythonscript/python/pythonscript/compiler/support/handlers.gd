## What `try` needs. Once this has loaded, a failure in the support library is raised instead of logged.

const LaterDicts = preload("dicts.gd")
const Py = preload("core.gd")
const PyErrors = preload("errors.gd")
const PyExceptions = preload("exceptions.gd")

static var _specimens := {}
static var _lock := Mutex.new()


static func _static_init() -> void:
	Py.has_handlers = true


## Clears the pending error, and gives its object. `context` is the error that was being handled.
static func catch(context: Object = null) -> Variant:
	var pending: Array = PyErrors.exchange(null)
	var error: Variant = pending[PyErrors.VALUE]
	var kind: String = pending[PyErrors.KIND]
	if kind:
		var cls := PyExceptions.named(kind)
		error = cls.new() if error == null and kind != "KeyError" else cls.new(error)
		error._places = pending[PyErrors.PLACES]
	if context and context != error and error.__context__ == null and context.__context__ != error:
		error.__context__ = context
	return error


## An object of the pending error's class, for a handler to test. Making the error's own would take far longer.
static func specimen() -> Variant:
	var pending: Array = PyErrors.current()
	var kind: String = pending[PyErrors.KIND]
	if not kind:
		return pending[PyErrors.VALUE]
	_lock.lock()
	if kind not in _specimens:
		_specimens[kind] = PyExceptions.named(kind).new()
	var found: Object = _specimens[kind]
	_lock.unlock()
	return found


## `classes` is one, or a tuple of them.
static func matches(error: Object, classes: Variant) -> bool:
	return classes.any(func(each): return matches(error, each)) if classes is Array else is_instance_of(error, classes)


## Fails where `items[at]` would, for a value whose type is known only at run time.
static func check_item(items: Variant, at: Variant, is_store := false) -> void:
	var type := typeof(items)
	var is_frozen: bool = type == TYPE_ARRAY and items.is_read_only()
	var name: String = "string" if type == TYPE_STRING else "tuple" if is_frozen else "list"
	if type == TYPE_DICTIONARY:
		if not is_store and not items.has(at) and not items.has(LaterDicts.key(items, at)):
			Py.fail("KeyError", at)
	elif type < TYPE_STRING:
		var problem := "does not support item assignment" if is_store else "is not subscriptable"
		Py.fail("TypeError", "'%s' object %s" % [["NoneType", "bool", "int", "float"][type], problem])
	elif type != TYPE_STRING and type < TYPE_ARRAY:
		return
	elif is_store and name != "list":
		Py.fail("TypeError", "'%s' object does not support item assignment" % name.trim_suffix("ing"))
	elif at is not int and at is not bool:
		Py.fail("TypeError", "%s indices must be integers" % name)
	elif int(at) >= len(items) or int(at) < -len(items):
		var what := "" if type == TYPE_PACKED_BYTE_ARRAY else name + (" assignment " if is_store else " ")
		Py.fail("IndexError", what + "index out of range")
