## functools.partial. Each is a lambda of its own, since a signal takes every `bind` of one function for
## the same connection. Its parts are bound to it too, so that an equal one can be found.


static func of(function: Callable, before: Array, after: Array) -> Callable:
	var lambda := func(...given: Array) -> Variant:
		return function.callv(before + given.slice(0, -1) + after) if function.is_valid() else null
	return lambda.bind([&"partial", function, before.size()] + before + after)


static func of_coroutine(function: Callable, before: Array, after: Array) -> Callable:
	var lambda := func(...given: Array) -> Variant:
		if not function.is_valid():
			return null
		@warning_ignore("redundant_await")
		return await function.callv(before + given.slice(0, -1) + after)
	return lambda.bind([&"partial", function, before.size()] + before + after)


## The partial that the signal has and that equals `handler`, or else `handler`.
## It also drops those of freed objects, which the engine does not know to belong to them.
static func connected(source: Variant, handler: Variant) -> Variant:
	var wanted := _parts(handler)
	if wanted.is_empty() or source is not Signal:
		return handler
	for connection: Dictionary in source.get_connections():
		var parts := _parts(connection.callable)
		if parts and not parts[1].is_valid():
			source.disconnect(connection.callable)
		elif _all_same(parts, wanted):
			return connection.callable
	return handler


static func _parts(value: Variant) -> Array:
	var bound: Array = value.get_bound_arguments() if value is Callable else []
	var is_partial: bool = bound.size() == 1 and bound[0] is Array and not bound[0].is_empty()
	return bound[0] if is_partial and is_same(bound[0][0], &"partial") else []


static func _all_same(left: Array, right: Array) -> bool:
	if left.size() != right.size():
		return false
	for at in left.size():
		if not _same(left[at], right[at]):
			return false
	return true


static func _same(left: Variant, right: Variant) -> bool:
	if left is Array and right is Array and left.is_read_only() and right.is_read_only():
		return _all_same(left, right)
	if _parts(left):
		return _all_same(_parts(left), _parts(right))
	return is_same(left, right)
