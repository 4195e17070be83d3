## The pending error of each thread. A function that raises leaves its error here and returns an empty value.

const Py = preload("core.gd")
const PyErrors = preload("errors.gd")

## A pending error is an Array of these parts, since an object takes six times as long to make.
## The name of a built-in class, whose object is made only if it is caught. Empty if VALUE is the object.
const KIND := 0
const VALUE := 1
## The lines that it has passed, innermost first: each as text, or as its file and number.
const PLACES := 2
const SINCE := 3
## In a debug build, the stack at which the support library failed.
const TRACES := 4

## After so many milliseconds, an error that is pending on another thread has left compiled code.
const ABANDONED := 1000

static var _pending := {}
static var _lock := Mutex.new()
static var _will_sweep := false


static func _static_init() -> void:
	Py.errors = PyErrors


static func current() -> Variant:
	_lock.lock()
	var pending: Variant = _pending.get(OS.get_thread_caller_id())
	_lock.unlock()
	return pending


## Makes it the thread's pending error, or clears that if it is null. Gives the one before.
static func exchange(pending: Variant, thread := OS.get_thread_caller_id()) -> Variant:
	_lock.lock()
	var before: Variant = _pending.get(thread)
	if pending:
		_pending[thread] = pending
		if not _will_sweep:
			_will_sweep = true
			_sweep.call_deferred()
	else:
		_pending.erase(thread)
	Py.UNWINDING.set_block_signals(not _pending.is_empty())
	_lock.unlock()
	return before


## Whether an error is pending. If so, its traceback gains this line.
static func reached(file: String, line: int) -> bool:
	_lock.lock()
	var pending: Variant = _pending.get(OS.get_thread_caller_id())
	_lock.unlock()
	if pending:
		pending[PLACES].append([file, line])
	return pending != null


## As reached(), but quick when nothing is pending.
static func raised_at(file: String, line: int) -> bool:
	return Py.UNWINDING.is_blocking_signals() and reached(file, line)


static func report_stale() -> void:
	if Py.UNWINDING.is_blocking_signals():
		report()


static func throw(error: Object, file := "", line := 0) -> void:
	if Py.UNWINDING.is_blocking_signals():
		report()
	if file:
		error._places.append([file, line])
	exchange(["", error, error._places, Time.get_ticks_msec(), null])


static func throw_new(kind: String, message: Variant, file := "", line := 0) -> void:
	if Py.UNWINDING.is_blocking_signals():
		report()
	exchange([kind, message, [[file, line]] if file else [], Time.get_ticks_msec(), null])


## For Py.fail(). The library carries on to the end of the operation, so only its first failure counts.
static func fail(kind: String, message: Variant) -> void:
	if not Py.raised():
		throw_new(kind, message)
		if OS.is_debug_build():
			current()[TRACES] = Engine.capture_script_backtraces()


## Logs and clears the pending error, if there is one.
static func report(thread := OS.get_thread_caller_id()) -> void:
	var pending: Variant = exchange(null, thread)
	if pending == null:
		return
	var kind: String = pending[KIND]
	var value: Variant = pending[VALUE]
	if kind == 'SystemExit' or not kind and &"_is_exit" in value:
		var code: Variant = value if kind else value.code
		Engine.get_main_loop().quit(int(code) if code is int or code is bool else int(code != null))
		return
	var places: Array = Py.logger.places(pending[TRACES]) if pending[TRACES] else pending[PLACES]
	var summary: String = Py.summary(kind, value) if kind else value._summary()
	var lines: Array = [summary] + places + ([] if kind else value._causes())
	push_error("\n".join(lines.map(func(each): return '  File "res://%s", line %d' % each if each is Array else each)))


## The engine takes no notice of an error that unwinds to it, so this runs at the end of the frame.
static func _sweep() -> void:
	report()
	_lock.lock()
	var abandoned := _pending.keys().filter(func(thread): return Time.get_ticks_msec() - _pending[thread][SINCE] > ABANDONED)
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
