## What nearly every script needs. The engine parses it again for each, so it stays small.

const Py = preload("core.gd")

## It blocks its signals while any thread has an error pending. Every call that may raise is followed by a test of
## that, and the engine reads this flag five times as fast as a static variable.
const UNWINDING: Script = Py
const EMPTY_SET: Dictionary[Variant, bool] = {}
const SPACE := " " + RARE_SPACE
const RARE_SPACE := "\t\n\r\f\v\u001c\u001d\u001e\u001f\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"

## errors.gd and logger.gd, once they have loaded.
static var errors: Script
static var logger: Script
static var has_handlers: bool
static var _modules := {}
static var _modules_lock := Mutex.new()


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
	return UNWINDING.is_blocking_signals() and errors.current()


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


## A script that is loaded on first use, which may be on any thread.
static func module(path: String) -> Script:
	_modules_lock.lock()
	var script: Script = _modules.get(path)
	_modules_lock.unlock()
	if not script:
		script = load(path)
		_modules_lock.lock()
		_modules[path] = script
		_modules_lock.unlock()
	return script
