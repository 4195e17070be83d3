## What nearly every script needs. The engine parses it again for each, so it stays small.

## How many threads have an error pending.
static var unwinding := 0
## errors.gd and logger.gd, once they have loaded.
static var errors: Script
static var logger: Script
static var has_handlers: bool
static var _modules := {}


static func _static_init() -> void:
	if OS.is_debug_build():
		logger = load("res://pythonscript_support/logger.gd")
		OS.add_logger(logger.new())


## Raises what CPython would, or only logs it in a program that catches nothing.
static func fail(kind: String, message: Variant) -> void:
	if has_handlers:
		errors.fail(kind, message)
	else:
		push_error(summary(kind, message))


static func summary(kind: String, message: Variant) -> String:
	return kind if message == null or str(message) == "" else "%s: %s" % [kind, message]


## Whether this thread has an error pending.
static func raised() -> bool:
	return unwinding and errors.current()


## fail(), for use inside an expression.
static func failed(kind: String, message: Variant) -> Variant:
	fail(kind, message)
	return null


## A release build crashes on calling a null or freed object of known type.
static func live(x: Variant) -> Variant:
	if is_instance_valid(x) or (typeof(x) != TYPE_NIL and typeof(x) != TYPE_OBJECT):
		return x
	return failed("ReferenceError", "the object is None or was freed")


static func tuple(items: Array) -> Array:
	items.make_read_only()
	return items


## For get_node() and load() with a type.
static func checked(x: Variant, type: Variant) -> Variant:
	if x == null or is_instance_of(x, type):
		return x
	return failed("TypeError", "%s is not of the type asked for" % x)


## A script that is loaded only once a function imports it.
static func module(path: String) -> Script:
	if path not in _modules:
		_modules[path] = load(path)
	return _modules[path]
