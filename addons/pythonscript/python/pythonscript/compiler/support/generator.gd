## A generator. Its body is a function from one frame to the next: see passes/generators.py.
## A frame holds where to resume, what was yielded or returned, and then the body's locals.
## Or else it is of a subclass, whose own advance() is the body: see passes/optimise/generator_classes.py.

const LaterUnwinding = preload("unwinding.gd")
const Py = preload("core.gd")
const PyGenerator = preload("generator.gd")
const PyIterator = preload("iterator.gd")
const _CAN_ADVANCE := true

var value: Variant
## What the body has returned, until it is resumed once more.
var result: Variant
var _body: Callable
## Empty once it has finished.
var _frame: Array
## The body has a `try` around a `yield`, so an error that is thrown in must be raised there.
var _has_handlers: bool
## What `yield from` is running.
var _inner: PyGenerator
var _is_running := false
## For a subclass: the number of a yield, 0 at the start, or -1 once it has finished.
var _resumes_at := -1


func _init(body: Callable, frame: Array, has_handlers := false) -> void:
	_body = body
	_frame = frame
	_has_handlers = has_handlers


## Any iterable, as a generator.
static func over(source: Variant) -> Variant:
	var items: Variant = PyIterator.of(source)
	if items is PyGenerator:
		return items
	return new(func(_last, _sent, _thrown): return [1, items.value] if items.advance() else [0, null], [1])


func _type_name() -> String:
	return "generator"


## Whether it yields again.
func advance(sent: Variant = null, thrown: Variant = null) -> bool:
	if _is_running:
		return _decline(thrown)
	result = null
	_is_running = true
	while _frame:
		if _inner:
			if _inner.advance(sent, thrown) and not (thrown and LaterUnwinding.fails_to_close(thrown)):
				value = _inner.value
				_is_running = false
				return true
			sent = _inner.result
			_inner = null
			if thrown or Py.UNWINDING.is_blocking_signals():
				thrown = LaterUnwinding.passed_on(thrown, _has_handlers)
				if Py.raised():
					break
		if thrown and not (_has_handlers and _frame[0]):
			break
		var frame: Variant = _body.call(_frame, sent, thrown)
		sent = null
		thrown = null
		if not frame or not frame[0]:  # A debug build abandons a function that fails.
			result = frame[1] if frame else null
			break
		_frame = frame
		if frame[0] > 0:
			value = frame[1]
			_is_running = false
			return true
		_inner = frame[1]
	return _end(result, thrown)


## For an advance() that cannot run the body.
func _decline(thrown: Variant) -> bool:
	if not _is_running:
		return _end(null, thrown)
	Py.fail("ValueError", "generator already executing")
	return false


func _end(returned: Variant, thrown: Variant = null) -> bool:
	result = returned
	_is_running = false
	_finish()
	if thrown:
		LaterUnwinding.throw(thrown)
	return false


func _finish() -> void:
	_resumes_at = -1
	value = null
	_inner = null
	_frame = []
	_body = Callable()


## What next() gives once advance() has found nothing.
func exhausted(default := []) -> Variant:
	return default[0] if default else null if Py.raised() else Py.failed("StopIteration", result)


func next(default := []) -> Variant:
	return value if advance() else exhausted(default)


func send(sent: Variant) -> Variant:
	if typeof(sent) != TYPE_NIL and not _is_running and (_resumes_at == 0 or _frame and not _frame[0]):
		return Py.failed("TypeError", "can't send non-None value to a just-started generator")
	return value if advance(sent) else exhausted()


func throw(error: Object) -> Variant:
	return value if advance(null, error) else exhausted()


## Whether anything in it would see an error that is thrown in.
func can_handle() -> bool:
	return not _frame.is_empty() and _frame[0] and (_has_handlers or (_inner and _inner.can_handle()))


func close() -> void:
	if _is_running:
		Py.fail("ValueError", "generator already executing")
	elif can_handle():
		LaterUnwinding.close(self)
	else:
		if _inner:
			_inner.close()
		_finish()


## Python closes a generator that is abandoned. An object that is being freed has no methods, so a copy does it.
func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE or not _frame:
		return
	if _has_handlers and _frame[0] and _body.is_valid():
		var heir := PyGenerator.new(_body, _frame, true)
		heir._inner = _inner
		LaterUnwinding.abandon(heir)
	elif _inner and _inner.can_handle():
		LaterUnwinding.abandon(_inner)
	elif _inner:
		_inner.close()


func _iter_init(_state: Array) -> bool:
	return advance()


func _iter_next(_state: Array) -> bool:
	return advance()


func _iter_get(_state: Variant) -> Variant:
	return value
