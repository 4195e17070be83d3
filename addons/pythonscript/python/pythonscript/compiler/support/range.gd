## A range that is kept or passed on. It holds only its bounds, so it may be of any length.
@warning_ignore_start("integer_division")

const Py = preload("core.gd")
const PyIterator = preload("iterator.gd")
const PyValues = preload("values.gd")
## So few items are quicker to list than to work out one by one.
const _SHORT := 256

var start: int
var stop: int
var step: int
var size: int


func _init(first: int, last: int, by := 1) -> void:
	start = first
	stop = last
	step = by
	size = (last - first - signi(by)) / by + 1 if (first < last if by > 0 else first > last) else 0


func _is_range() -> bool:
	return true


func _type_name() -> String:
	return "range"


func __len__() -> int:
	return size


func __getitem__(at: int) -> int:
	if at >= size or at < -size:
		Py.fail("IndexError", "range object index out of range")
	return start + step * (at + size if at < 0 else at)


func __contains__(x: Variant) -> bool:
	if not PyValues.is_number(x) or x is float and x != int(x):
		return false
	var n := int(x)
	return (n >= start and n < stop if step > 0 else n <= start and n > stop) and (n - start) % step == 0


func __iter__() -> Variant:
	if size <= _SHORT:
		return PyIterator.iter(range(start, stop, step))
	var at := [-1]
	var held := [self]
	return PyIterator.new(func():
		at[0] += 1
		return [held[0].start + held[0].step * at[0]] if at[0] < held[0].size else [])


func __eq__(other: Variant) -> Variant:
	if not is_instance_of(other, get_script()):
		return &"NotImplemented"
	return size == other.size and (size < 1 or start == other.start) and (size < 2 or step == other.step)


func __hash__() -> int:
	return size


func __repr__() -> String:
	return "range(%d, %d%s)" % [start, stop, "" if step == 1 else ", %d" % step]


func count(x: Variant) -> int:
	return int(__contains__(x))


func index(x: Variant) -> int:
	if not __contains__(x):
		Py.fail("ValueError", "%s is not in range" % x)
	return (int(x) - start) / step


## The items from index `first` up to `last`, which are within bounds.
func part(first: int, last: int, by: int) -> Variant:
	return get_script().new(start + first * step, start + last * step, step * by)


func backwards() -> Variant:
	return part(size - 1, -1, -1)


func _iter_init(state: Array) -> bool:
	state[0] = 0
	return size > 0


func _iter_next(state: Array) -> bool:
	state[0] += 1
	return state[0] < size


func _iter_get(at: Variant) -> Variant:
	return start + step * at
