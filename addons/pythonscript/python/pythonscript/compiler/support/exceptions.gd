## Python's built-in exception classes. A name in double quotes would make its class ship with every game.
@warning_ignore_start("unused_private_class_variable")

const LaterRepr = preload("repr.gd")
const Py = preload("core.gd")
const PyExceptions = preload("exceptions.gd")


static func named(kind: String) -> Script:
	var here: Script = PyExceptions
	return here.get(kind)


static func spread(cls: Script, args: Array) -> Variant:
	return cls.callv(&"new", args)


## Python sets `args` before `__init__` runs, which need not pass them on.
static func with_args(error: Variant, args: Array) -> Variant:
	if not error._has_args:
		error.args = Py.tuple(args)
	return error


## `raise error from cause`.
static func with_cause(error: Variant, cause: Variant) -> Variant:
	error.__cause__ = cause
	error.__suppress_context__ = true
	return error


class BaseException:
	const _NO_ARGS = []

	var args: Array = _NO_ARGS
	var __cause__: Variant
	var __context__: Variant
	var __suppress_context__ := false
	var _has_args := false
	var _places := []

	static func _type_name() -> String: return 'BaseException'

	func _init(...given: Array) -> void:
		_take(given)

	func _take(given: Array) -> void:
		given.make_read_only()
		args = given
		_has_args = true

	func __str__() -> String:
		if args.size() == 1:
			return args[0] if args[0] is String else LaterRepr.text(args[0])
		return LaterRepr.repr(args) if args else ""

	func __repr__() -> String:
		return get_script()._type_name() + ("(%s)" % LaterRepr.repr(args[0]) if args.size() == 1 else LaterRepr.repr(args))

	func _summary() -> String:
		return Py.summary(get_script()._type_name(), __str__())

	func _causes(depth := 10) -> Array:
		if __cause__ == null or depth == 0:
			return []
		return ["Caused by " + __cause__._summary()] + __cause__._places + __cause__._causes(depth - 1)


class Exception extends BaseException:
	static func _type_name() -> String: return 'Exception'


class GeneratorExit extends BaseException:
	static func _type_name() -> String: return 'GeneratorExit'


class KeyboardInterrupt extends BaseException:
	static func _type_name() -> String: return 'KeyboardInterrupt'


class SystemExit extends BaseException:
	static func _type_name() -> String: return 'SystemExit'

	var _is_exit := true
	var code: Variant:
		get: return args if args.size() > 1 else args[0] if args else null


class ArithmeticError extends Exception:
	static func _type_name() -> String: return 'ArithmeticError'


class FloatingPointError extends ArithmeticError:
	static func _type_name() -> String: return 'FloatingPointError'


class OverflowError extends ArithmeticError:
	static func _type_name() -> String: return 'OverflowError'


class ZeroDivisionError extends ArithmeticError:
	static func _type_name() -> String: return 'ZeroDivisionError'


class AssertionError extends Exception:
	static func _type_name() -> String: return 'AssertionError'


class AttributeError extends Exception:
	static func _type_name() -> String: return 'AttributeError'


class BufferError extends Exception:
	static func _type_name() -> String: return 'BufferError'


class EOFError extends Exception:
	static func _type_name() -> String: return 'EOFError'


class ImportError extends Exception:
	static func _type_name() -> String: return 'ImportError'


class ModuleNotFoundError extends ImportError:
	static func _type_name() -> String: return 'ModuleNotFoundError'


class LookupError extends Exception:
	static func _type_name() -> String: return 'LookupError'


class IndexError extends LookupError:
	static func _type_name() -> String: return 'IndexError'


class KeyError extends LookupError:
	static func _type_name() -> String: return 'KeyError'

	func __str__() -> String:
		return LaterRepr.repr(args[0]) if args.size() == 1 else super()


class MemoryError extends Exception:
	static func _type_name() -> String: return 'MemoryError'


class NameError extends Exception:
	static func _type_name() -> String: return 'NameError'


class UnboundLocalError extends NameError:
	static func _type_name() -> String: return 'UnboundLocalError'


class OSError extends Exception:
	static func _type_name() -> String: return 'OSError'

	var errno: Variant
	var strerror: Variant
	var filename: Variant

	func _take(given: Array) -> void:
		_has_args = true
		args = Py.tuple(given.slice(0, 2) if given.size() == 3 else given)
		if given.size() in [2, 3]:
			errno = given[0]
			strerror = given[1]
			filename = given[2] if given.size() == 3 else null

	func __str__() -> String:
		if errno == null:
			return super()
		return "[Errno %s] %s" % [errno, strerror] + ("" if filename == null else ": " + LaterRepr.repr(filename))


class ConnectionError extends OSError:
	static func _type_name() -> String: return 'ConnectionError'


class FileExistsError extends OSError:
	static func _type_name() -> String: return 'FileExistsError'


class FileNotFoundError extends OSError:
	static func _type_name() -> String: return 'FileNotFoundError'


class IsADirectoryError extends OSError:
	static func _type_name() -> String: return 'IsADirectoryError'


class NotADirectoryError extends OSError:
	static func _type_name() -> String: return 'NotADirectoryError'


class PermissionError extends OSError:
	static func _type_name() -> String: return 'PermissionError'


class TimeoutError extends OSError:
	static func _type_name() -> String: return 'TimeoutError'


class ReferenceError extends Exception:
	static func _type_name() -> String: return 'ReferenceError'


class RuntimeError extends Exception:
	static func _type_name() -> String: return 'RuntimeError'


class NotImplementedError extends RuntimeError:
	static func _type_name() -> String: return 'NotImplementedError'


class RecursionError extends RuntimeError:
	static func _type_name() -> String: return 'RecursionError'


class StopAsyncIteration extends Exception:
	static func _type_name() -> String: return 'StopAsyncIteration'


class StopIteration extends Exception:
	static func _type_name() -> String: return 'StopIteration'

	var value: Variant:
		get: return args[0] if args else null


class SyntaxError extends Exception:
	static func _type_name() -> String: return 'SyntaxError'


class SystemError extends Exception:
	static func _type_name() -> String: return 'SystemError'


class TypeError extends Exception:
	static func _type_name() -> String: return 'TypeError'


class ValueError extends Exception:
	static func _type_name() -> String: return 'ValueError'


class UnicodeError extends ValueError:
	static func _type_name() -> String: return 'UnicodeError'


class UnicodeDecodeError extends UnicodeError:
	static func _type_name() -> String: return 'UnicodeDecodeError'


class UnicodeEncodeError extends UnicodeError:
	static func _type_name() -> String: return 'UnicodeEncodeError'


class Warning extends Exception:
	static func _type_name() -> String: return 'Warning'


class DeprecationWarning extends Warning:
	static func _type_name() -> String: return 'DeprecationWarning'


class RuntimeWarning extends Warning:
	static func _type_name() -> String: return 'RuntimeWarning'


class UserWarning extends Warning:
	static func _type_name() -> String: return 'UserWarning'
