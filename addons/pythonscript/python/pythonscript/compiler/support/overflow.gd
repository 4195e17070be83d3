## Arithmetic for a debug build. Each function reports an int that passes 64 bits, and gives what a release does.

const Py = preload("core.gd")


static func _report() -> void:
	# Only logged: a release build does not check, so no handler may see it.
	push_error(Py.summary("OverflowError", "the result does not fit in 64 bits"))


static func plus(a: Variant, b: Variant) -> Variant:
	var result: Variant = a + b
	if result is int and (a ^ result) & (b ^ result) < 0:
		_report()
	return result


static func minus(a: Variant, b: Variant) -> Variant:
	var result: Variant = a - b
	if result is int and (a ^ b) & (a ^ result) < 0:
		_report()
	return result


static func times(a: Variant, b: Variant) -> Variant:
	var result: Variant = a * b
	if result is int and absf(float(a) * b - result) > 1e18:
		_report()
	return result


static func shifted(a: int, places: int) -> int:
	if a << places >> places != a:
		_report()
	return a << places


static func negatable(a: Variant) -> Variant:
	if a is int and a == -9223372036854775807 - 1:
		_report()
	return a
