## A tuple of two ints as a Vector4i, which has the high and the low half of each. The low halves are unsigned,
## less BIAS, so that vectors are ordered as their tuples are. The constructor drops the bits past 32.

const Py = preload("core.gd")
const BIAS := 1 << 31


static func of(x: int, y: int) -> Vector4i:
	return Vector4i(x >> 32, x - BIAS, y >> 32, y - BIAS)


static func part(pair: Vector4i, at: int) -> int:
	return pair[2 * at] * (1 << 32) + pair[2 * at + 1] + BIAS


## These two pass None on.
static func unboxed(pair: Variant) -> Variant:
	if pair == null:
		return null
	return of(pair[0], pair[1])


static func boxed(pair: Variant) -> Variant:
	if pair == null:
		return null
	return Py.tuple([part(pair, 0), part(pair, 1)])
