## A lazy, one-shot iterator, for generator expressions and the like that are kept or passed on.

const Py = preload("core.gd")
const PyValues = preload("values.gd")
const _CAN_ADVANCE := true

var value: Variant
## Gives the next item in an Array, or an empty Array at the end.
var _step: Callable
## Or else it runs over these, until it is closed.
var _items: Variant
var _at := 0
## Or else it is flat(): the iterator of the source, its function, and the iterator that that last made.
var _outer: Variant
var _expand: Callable
var _inner: Variant


func _init(step := Callable()) -> void:
	_step = step


## An object with `advance` and `value`, for any iterable.
static func of(source: Variant) -> Variant:
	return source if source is RefCounted and &"_CAN_ADVANCE" in source else resumed(iter(source))


## Python's iter(), which may give an object of the program's.
static func iter(source: Variant) -> Variant:
	source = PyValues.each(source)
	if source is Object:
		return source
	var made := new()
	made._items = source.keys() if source is Dictionary else source
	return made


## What next() takes. Any but the library's own has only the methods that GDScript's `for` calls.
static func resumed(iterator: Variant) -> Variant:
	if not PyValues.has(iterator, &"_iter_next"):
		Py.fail("TypeError", "the object is not an iterator")
		return of([])
	if &"_CAN_ADVANCE" in iterator:
		return iterator
	var state := [null]
	var steps := [&"_iter_next", &"_iter_init"]
	return new(func():
		var has_item: bool = iterator.call(steps.pop_back() if steps.size() > 1 else steps[0], state)
		return [iterator._iter_get(state[0])] if has_item else [])


## The items of what `expand` makes from each item of `source`: an iterator, or an Array of at most one.
static func flat(source: Variant, expand: Callable) -> Variant:
	var made := new()
	made._outer = of(source)
	made._expand = expand
	return made


static func zip(sources: Array, strict := false) -> Variant:
	var parts := sources.map(of)
	return new(func():
		var row := []
		for part: RefCounted in parts:
			if not part.advance():
				if strict and (row or parts.any(func(other): return other.advance())):
					Py.fail("ValueError", "zip() arguments have different lengths")
				return []
			row.append(part.value)
		return [Py.tuple(row)] if row else [])


static func enumerate(source: Variant, start := 0) -> Variant:
	var at := [start - 1]
	return flat(source, func(item):
		at[0] += 1
		return [Py.tuple([at[0], item])])


func _type_name() -> String:
	return "generator"


func advance() -> bool:
	if _items and _at < len(_items):
		value = _items[_at]
		_at += 1
		return true
	while _outer:
		if _inner and _inner.advance():
			value = _inner.value
			return true
		if (Py.UNWINDING.is_blocking_signals() and Py.raised()) or not _outer.advance():
			break
		var items: Variant = _expand.call(_outer.value)
		if items is Array:
			if items:
				value = items[0]
				return true
		elif items:
			_inner = items
		else:
			break
	var found: Array = [] if _step.is_null() else _step.call()
	if found:
		value = found[0]
	else:
		close()
	return not found.is_empty()


## What next() gives once advance() has found nothing.
func exhausted(default := []) -> Variant:
	return default[0] if default else Py.failed("StopIteration", null)


func next(default := []) -> Variant:
	return value if advance() else exhausted(default)


func close() -> void:
	_step = Callable()
	_items = null
	_outer = null
	_expand = Callable()
	_inner = null


func _iter_init(_state: Array) -> bool:
	return advance()


func _iter_next(_state: Array) -> bool:
	return advance()


func _iter_get(_state: Variant) -> Variant:
	return value
