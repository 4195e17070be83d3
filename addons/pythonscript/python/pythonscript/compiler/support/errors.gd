## The pending error of each thread. A function that raises leaves its error here and returns an empty value.

const Py = preload("core.gd")
const PyErrors = preload("errors.gd")

## After so many milliseconds, an error that is pending on another thread has left compiled code.
const ABANDONED := 1000

static var _pending := {}
static var _lock := Mutex.new()
static var _will_sweep := false


class Pending:
	## The name of a built-in class, whose object is made only if it is caught. Empty if `value` is the object.
	var kind: String
	var value: Variant
	## The lines that it has passed, innermost first: each as text, or as its file and number.
	var places: Array
	## In a debug build, the stack at which the support library failed.
	var traces: Array
	var since := Time.get_ticks_msec()


static func _static_init() -> void:
	Py.errors = PyErrors


static func current() -> Pending:
	_lock.lock()
	var pending: Pending = _pending.get(OS.get_thread_caller_id())
	_lock.unlock()
	return pending


## Makes it the thread's pending error, or clears that if it is null. Gives the one before.
static func exchange(pending: Pending, thread := OS.get_thread_caller_id()) -> Pending:
	_lock.lock()
	var before: Pending = _pending.get(thread)
	_pending.erase(thread)
	if pending:
		_pending[thread] = pending
		if not _will_sweep:
			_will_sweep = true
			_sweep.call_deferred()
	Py.unwinding = _pending.size()
	_lock.unlock()
	return before


## Whether an error is pending. If so, its traceback gains this line.
static func reached(file: String, line: int) -> bool:
	var pending := current()
	if pending:
		pending.places.append([file, line])
	return pending != null


static func throw(error: Object, file := "", line := 0) -> void:
	throw_new("", error, file, line)


static func throw_new(kind: String, value: Variant, file := "", line := 0) -> void:
	if Py.unwinding:
		report()
	var pending := Pending.new()
	pending.kind = kind
	pending.value = value
	pending.places = [] if kind else value._places
	if file:
		pending.places.append([file, line])
	exchange(pending)


## For Py.fail(). The library carries on to the end of the operation, so only its first failure counts.
static func fail(kind: String, message: Variant) -> void:
	if not current():
		throw_new(kind, message)
		if OS.is_debug_build():
			current().traces = Engine.capture_script_backtraces()


## Logs and clears the pending error, if there is one.
static func report(thread := OS.get_thread_caller_id()) -> void:
	var pending := exchange(null, thread)
	if pending == null:
		return
	if pending.kind == 'SystemExit' or not pending.kind and &"_is_exit" in pending.value:
		var code: Variant = pending.value if pending.kind else pending.value.code
		Engine.get_main_loop().quit(int(code) if code is int or code is bool else int(code != null))
		return
	var places: Array = Py.logger.places(pending.traces) if pending.traces else pending.places
	var summary: String = Py.summary(pending.kind, pending.value) if pending.kind else pending.value._summary()
	var lines: Array = [summary] + places + ([] if pending.kind else pending.value._causes())
	push_error("\n".join(lines.map(func(each): return '  File "res://%s", line %d' % each if each is Array else each)))


## The engine takes no notice of an error that unwinds to it, so this runs at the end of the frame.
static func _sweep() -> void:
	report()
	_lock.lock()
	var abandoned := _pending.keys().filter(func(thread): return Time.get_ticks_msec() - _pending[thread].since > ABANDONED)
	_will_sweep = _pending.size() > abandoned.size()
	var must_return := _will_sweep
	_lock.unlock()
	for thread: int in abandoned:
		report(thread)
	if must_return:
		Engine.get_main_loop().process_frame.connect(_sweep, CONNECT_ONE_SHOT)


## A key function that stops running once it has raised, and repeats a good result so that sorting can end.
static func until_raised(key: Callable) -> Callable:
	var last := [0]
	return func(item):
		if not Py.raised():
			var rank: Variant = key.call(item)
			last[0] = last[0] if Py.raised() else rank
		return last[0]
