## Keywords and attributes for functions that are values. A Callable has neither, so it has a description:
## its attributes, and how it takes keywords. That is a list of its parameters, a function of `args` and
## `kwargs`, or null. A lambda carries its description, and a named function has a companion that gives it.

const Py = preload("core.gd")
const PyFunctions = preload("functions.gd")

static var _of_named := {}


static func described(function: Callable, description: Array) -> Callable:
	var lambda := func(...given: Array) -> Variant:
		given.pop_back()
		return function.callv(given) if function.is_valid() else null
	return lambda.bind([&"function", function] + description)


static func described_coroutine(function: Callable, description: Array) -> Callable:
	var lambda := func(...given: Array) -> Variant:
		given.pop_back()
		if not function.is_valid():
			return null
		@warning_ignore("redundant_await")
		return await function.callv(given)
	return lambda.bind([&"function", function] + description)


## What `described` or a partial has bound to it.
static func _carried(function: Callable, kind: StringName) -> Array:
	var bound := function.get_bound_arguments()
	var has_one: bool = bound.size() == 1 and bound[0] is Array and not bound[0].is_empty()
	return bound[0] if has_one and is_same(bound[0][0], kind) else []


static func _description(function: Callable) -> Array:
	var carried := _carried(function, &"function")
	if carried:
		return carried.slice(2)
	var companion := "_describe_" + function.get_method()
	var owner := function.get_object()
	if is_instance_valid(owner) and owner.has_method(companion):
		return owner.call(companion)
	return [{} if _carried(function, &"partial") else {"__name__": String(function.get_method())}, null]


## The one Dictionary of attributes that a named function has.
static func shared(key: String, first: Dictionary) -> Dictionary:
	return _of_named.get_or_add(key, first)


## An object has only those that `update_wrapper` gave it.
static func attributes(x: Variant) -> Dictionary:
	if x is Callable:
		return _description(x)[0]
	if x is Script:
		return {"__name__": x._type_name()} if x.has_method(&"_type_name") else {}
	if not is_instance_valid(x):
		return {}
	if not x.has_meta(&"_attributes"):
		x.set_meta(&"_attributes", {})
	return x.get_meta(&"_attributes")


static func attribute(x: Variant, name: String) -> Variant:
	if is_instance_valid(x) and name in x:
		return x.get(name)
	var known: Dictionary = PyFunctions.attributes(x)
	if name in known:
		return known[name]
	return Py.failed("AttributeError", "'function' object has no attribute '%s'" % name)


static func update_wrapper(wrapper: Variant, wrapped: Variant) -> Variant:
	var own: Dictionary = PyFunctions.attributes(wrapper)
	own.merge(PyFunctions.attributes(wrapped), true)
	own["__wrapped__"] = wrapped
	return wrapper


## A Callable that makes the call. Its caller runs it, since only that knows whether to await.
static func prepared(function: Callable, args: Array, kwargs: Dictionary) -> Callable:
	if kwargs.is_empty():
		return function.bindv(args)
	var partial := _carried(function, &"partial")
	if partial and partial.size() == 3 + partial[2]:
		return prepared(partial[1], partial.slice(3) + args, kwargs)
	var takes: Variant = _description(function)[1]
	if takes is Callable:
		return takes.bind(args, kwargs)
	if takes == null:
		Py.fail("TypeError", "%s() takes no keyword arguments" % function.get_method())
	elif PyFunctions.check(args.size(), kwargs, takes, []):
		var rest: Array = takes.slice(args.size())
		if rest.size() == kwargs.size():
			return function.bindv(args + rest.map(func(name): return kwargs[name]))
		Py.fail("TypeError", "missing argument: '%s'" % rest.filter(func(name): return name not in kwargs)[0])
	return func(): return null


## Whether each keyword has a parameter that no other argument has filled. `others` is null for `**kwargs`.
static func check(count: int, kwargs: Dictionary, positional: Array, others: Variant) -> bool:
	for name: String in kwargs:
		var at := positional.find(name)
		if at >= 0 and at < count:
			Py.fail("TypeError", "got multiple values for argument '%s'" % name)
			return false
		if at < 0 and others != null and name not in others:
			Py.fail("TypeError", "got an unexpected keyword argument '%s'" % name)
			return false
	return true


## The `args` and `kwargs` of a decorated method. A call that has a `*` or a keyword passes them packed.
static func received(given: Array) -> Array:
	var is_packed: bool = given.size() == 1 and given[0] is Array and given[0].size() == 3
	return given[0].slice(1) if is_packed and is_same(given[0][0], &"arguments") else [given, {}]


## For a wrapper that is not async: calling it only says what to run, as calling an `async def` does.
static func deferred(function: Callable) -> Callable:
	var later := func(args: Array, kwargs: Dictionary) -> Array:
		return [&"coroutine", function, args, kwargs]
	var own: Dictionary = PyFunctions.attributes(function)
	return PyFunctions.described(func(...args: Array): return later.call(args, {}), [own, later])


## Calls such a wrapper, and then runs what it gives.
static func awaiting(wrapper: Callable) -> Callable:
	var run := func(args: Array, kwargs: Dictionary) -> Variant:
		var given: Variant = PyFunctions.prepared(wrapper, args, kwargs).call()
		if Py.raised() or given is not Array or given.size() != 4 or not is_same(given[0], &"coroutine"):
			return given
		return await PyFunctions.prepared(given[1], given[2], given[3]).call()
	var own: Dictionary = PyFunctions.attributes(wrapper)
	return PyFunctions.described_coroutine(func(...args: Array): return await run.call(args, {}), [own, run])
