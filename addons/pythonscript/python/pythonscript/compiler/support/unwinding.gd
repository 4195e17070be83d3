## Errors that pass through a generator. A program whose generators meet none never loads this.

const Py = preload("core.gd")
const PyErrors = preload("errors.gd")
const PyExceptions = preload("exceptions.gd")
const PyHandlers = preload("handlers.gd")


static func throw(error: Object) -> void:
	PyErrors.throw(error)


## What to raise at a `yield from` whose iterator has just ended, after `thrown` was thrown into it.
## Where there is no handler, the iterator's own error stays pending.
static func passed_on(thrown: Variant, has_handlers: bool) -> Variant:
	if Py.raised():
		return PyHandlers.catch() if has_handlers else null
	return thrown if thrown is PyExceptions.GeneratorExit else null


## For a generator that has yielded after `thrown` was thrown into it. If that was to close it, this raises.
static func fails_to_close(thrown: Variant) -> bool:
	if thrown is not PyExceptions.GeneratorExit:
		return false
	Py.fail("RuntimeError", "generator ignored GeneratorExit")
	return true


static func close(generator: Variant) -> void:
	var exit := PyExceptions.GeneratorExit.new()
	if generator.advance(null, exit):
		fails_to_close(exit)
	elif Py.raised() and PyErrors.current()[PyErrors.VALUE] is PyExceptions.GeneratorExit:
		PyErrors.exchange(null)


## Nothing can catch an error of this closing, and it must not disturb one that is unwinding.
static func abandon(generator: Variant) -> void:
	var pending: Variant = PyErrors.exchange(null)
	close(generator)
	generator._finish()
	PyErrors.report()
	PyErrors.exchange(pending)
