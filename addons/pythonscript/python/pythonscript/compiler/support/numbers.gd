## Python's arithmetic and its math module, on 64-bit integers.
@warning_ignore_start("integer_division")

const Py = preload("core.gd")
const LaterNumbers = preload("numbers.gd")
const LaterText = preload("text.gd")
const PyText = preload("text.gd")
const MIN := -9223372036854775807 - 1
const EXACT := 1 << 53
const INF_BITS := 2047 << 52

static var _float_text := RegEx.create_from_string(r"^(?=\.?\d)(\d+(?:_\d+)*)?(?:\.((?1))?)?(?:e([-+]?(?1)))?$")


static func _fail(kind: String, message: String) -> int:
	Py.fail(kind, message)
	return 0


static func _by_zero(message := "division by zero") -> int:
	return _fail("ZeroDivisionError", message)


static func _overflow() -> int:
	return _fail("OverflowError", "the result does not fit in 64 bits")


static func _domain() -> int:
	return _fail("ValueError", "math domain error")


static func from_bits(bits: int) -> float:
	return PackedInt64Array([bits]).to_byte_array().decode_double(0)


static func to_bits(x: float) -> int:
	return PackedFloat64Array([x]).to_byte_array().decode_s64(0)


static func div(a: int, b: int) -> float:
	if b == 0:
		return _by_zero()
	if a == 0 or (a < EXACT and a > -EXACT and b < EXACT and b > -EXACT):
		return float(a) / b
	# Long division, so that the quotient is rounded only once.
	var scale := float(signi(a) * signi(b)) * (2 if a == MIN else 1) / (2 if b == MIN else 1)
	a = absi(a / 2 if a == MIN else a)
	b = absi(b / 2 if b == MIN else b)
	var q := a / b
	a %= b
	while q < EXACT * 8:
		q = q * 2 + int(a >= b - a)
		a += a - b if q & 1 else a
		scale /= 2
	return (q | int(a != 0)) * scale


## Either may be an int, and both may.
static func fdiv(a: Variant, b: Variant) -> float:
	if b:
		return float(a) / float(b)
	return _by_zero("float division by zero" if a is float or b is float else "division by zero")


static func floordiv(a: int, b: int) -> int:
	if b == 0:
		return _by_zero("integer division or modulo by zero")
	if b == -1:
		return mul(a, b)
	return a / b - 1 if (a ^ b) < 0 and a % b else a / b


static func mod(a: int, b: int) -> int:
	if b == 0:
		return _by_zero("integer modulo by zero")
	return 0 if b == -1 else posmod(a, b)


static func ffloordiv(a: float, b: float) -> float:
	if b == 0:
		return _by_zero("float floor division by zero")
	var rest := fmod(a, b)
	var q := (a - rest) / b - int(rest != 0 and (b < 0) != (rest < 0))
	return floorf(q) + int(q - floorf(q) > 0.5) if q != 0 else copysign(0, a / b)


static func ffloormod(a: float, b: float) -> float:
	if b == 0:
		return _by_zero("float modulo")
	a = fmod(a, b)
	if a == 0:
		return copysign(0, b)
	return a + b if (b < 0) != (a < 0) else a


static func mul(a: int, b: int) -> int:
	return a * b if absf(float(a) * b - a * b) < 1e18 else _overflow()


static func power(a: int, b: int) -> int:
	if b < 0:
		return _fail("ValueError", "a negative power of an int is a float: convert the base with float()")
	if b < 2:
		return a if b else 1
	var half := power(a, b >> 1)
	return mul(half, mul(half, a) if b & 1 else half)


static func powmod(a: int, b: int, m: int) -> int:
	if m == 0:
		return _fail("ValueError", "pow() 3rd argument cannot be 0")
	var size := absi(m)
	var base := posmod(a, size) if b >= 0 else _inverse(posmod(a, size), size)
	var result := 1 % size
	while b:
		if b & 1:
			result = _mulmod(result, base, size)
		base = _mulmod(base, base, size)
		b /= 2
	return result + m if m < 0 and result else result


## Of numbers from 0 to below `m`.
static func _mulmod(a: int, b: int, m: int) -> int:
	if float(a) * b < 9e18:
		return a * b % m
	var total := 0
	while b:
		if b & 1:
			total += a - m if total >= m - a else a
		a += a - m if a >= m - a else a
		b >>= 1
	return total


static func _inverse(a: int, m: int) -> int:
	var remainders := [m, a]
	var factors := [0, 1]
	while remainders[1]:
		factors = [factors[1], factors[0] - remainders[0] / remainders[1] * factors[1]]
		remainders = [remainders[1], remainders[0] % remainders[1]]
	return posmod(factors[0], m) if remainders[0] == 1 else _fail("ValueError", "base is not invertible for the given modulus")


static func fpower(a: float, b: float) -> float:
	var x := pow(a, b)
	if is_finite(x) or not (is_finite(a) and is_finite(b)):
		return x
	return _by_zero("0.0 cannot be raised to a negative power") if a == 0 else _domain() if is_nan(x) else _overflow()


static func lshift(a: int, n: int) -> int:
	if n < 0 or a == 0:
		return rshift(a, n)
	return a << n if n < 64 and a << n >> n == a else _overflow()


static func rshift(a: int, n: int) -> int:
	return a >> mini(n, 63) if n >= 0 else _fail("ValueError", "negative shift count")


static func bit_length(a: int) -> int:
	return String.num_uint64(absi(a), 2).length() if a else 0


## The sign of a - b, exactly; NAN if b is.
static func compare(a: int, b: float) -> float:
	if a != b:
		return b if is_nan(b) else signf(a - b)
	return -1 if b >= -float(MIN) else signi(a - int(b))


static func to_int(x: float) -> int:
	if x >= MIN and x < -float(MIN):
		return int(x)
	if is_nan(x):
		return _fail("ValueError", "cannot convert float NaN to integer")
	return _fail("OverflowError", "cannot convert float infinity to integer") if is_inf(x) else _overflow()


static func round_(x: float) -> int:
	return to_int(2 * roundf(x / 2) if absf(x - roundf(x)) == 0.5 else roundf(x))


static func round_int(a: int, places: int) -> int:
	if places >= 0 or places < -18:
		return a if places >= 0 else 0
	var unit := power(10, -places)
	var q := floordiv(a, unit)
	return mul(q + int(mod(a, unit) * 2 + (q & 1) > unit), unit)


static func round_float(x: float, places: int) -> float:
	if x == 0 or not is_finite(x) or places > 323:
		return x
	var scaled := x * pow(10, places)
	if places >= 0 and places < 16 and absf(scaled) < 1e9 and absf(scaled - roundf(scaled)) < 0.499:
		return roundf(scaled) / pow(10, places)
	var exact := decimal(to_bits(absf(x)))
	return _finite(copysign(_from_decimal(shorten(exact, exact[0] + places)), x), x)


## [point, digits], meaning 0.digits * 10 ** point, of the positive float with these bits,
## or of the number halfway to the next float. Such pairs compare as their numbers do.
static func decimal(bits: int, halfway := false) -> Array:
	var e := maxi(bits >> 52, 1) - 1076
	var m := (bits - ((e + 1075) << 52)) * 2 + int(halfway)
	var limbs: Array[int] = [m % 1000000000, m / 1000000000]
	for left in range(absi(e), 0, -12):
		var factor: int = (5 if e < 0 else 2) ** mini(left, 12)
		var carry := 0
		for i in limbs.size():
			carry += limbs[i] * factor
			limbs[i] = carry % 1000000000
			carry /= 1000000000
		if carry:
			limbs.append(carry)
	var digits := ""
	for limb in limbs:
		digits = "%09d" % limb + digits
	digits = digits.lstrip("0")
	return [digits.length() + mini(e, 0) if m else 1, digits.rstrip("0")]


## Rounds a decimal to so many digits: half to even, or up.
static func shorten(number: Array, size: int, up := false) -> Array:
	var digits: String = number[1]
	if size >= digits.length() or size < 0:
		return number if size >= 0 else [1, ""]
	var head := digits.left(size)
	var tail := digits.substr(size)
	if not (up or tail > "5" or (tail == "5" and int(head.right(1)) & 1)):
		return [number[0] if head else 1, head.rstrip("0")]
	head = head.rstrip("9")
	return [number[0], head.left(-1) + str(int(head[-1]) + 1)] if head else [number[0] + 1, "1"]


static func _from_decimal(number: Array) -> float:
	var head: String = number[1].left(18)
	if not head or absi(number[0]) > 330:
		return INF if head and number[0] > 0 else 0.0
	var e: int = number[0] - head.length()
	if head.length() < 16 and absi(e) < 23:
		return int(head) * pow(10, e) if e > 0 else int(head) / pow(10, -e)
	return LaterNumbers.nearest_float(number, head, e)


## For a decimal that one multiplication cannot round correctly. It is about `head` times ten to the `e`.
static func nearest_float(number: Array, head: String, e: int) -> float:
	var bits := maxi(to_bits(int(head) * pow(10, e / 2) * pow(10, e - e / 2)) - 6, 0)
	while bits < INF_BITS:
		var edge := decimal(bits, true)
		if number < edge or (number == edge and not bits & 1):
			break
		bits += 1
	return from_bits(bits)


static func _unsigned(text: String) -> String:
	text = PyText.strip(text)
	if text.to_utf8_buffer().size() > text.length():
		text = LaterText.ascii_digits(text)
	return text.substr(int(text.left(1) in ["+", "-"])).to_lower()


## A few digits and their power of ten are both exact, so one division rounds rightly.
static func parse_float(text: String) -> float:
	var digits := text.remove_char(46)
	if text.length() > 15 or not digits.is_valid_int() or not text.is_valid_float():
		return LaterNumbers.parse_any_float(text)
	var places := digits.length() - text.find(".") if "." in text else 0
	return absi(digits.to_int()) / float(10 ** places) * (-1.0 if text[0] == "-" else 1.0)


static func parse_any_float(text: String) -> float:
	var body := _unsigned(text)
	var x := NAN if body == "nan" else INF
	if body not in ["nan", "inf", "infinity"]:
		var parts := _float_text.search(body)
		if not parts:
			return _fail("ValueError", "could not convert string to float: " + LaterText.repr(text))
		var fraction := parts.get_string(2).remove_char(95)
		var digits := (parts.get_string(1).remove_char(95) + fraction).lstrip("0")
		var e := int(clampf(float(parts.get_string(3).remove_char(95)), -1e9, 1e9))
		x = _from_decimal([digits.length() - fraction.length() + e, digits.rstrip("0")])
	return -x if PyText.lstrip(text)[0] == "-" else x


static func parse_int(text: String, base := 10) -> int:
	if base == 10 and text.length() < 19 and text.lstrip(" ").rstrip(" \n").is_valid_int():
		return int(text)
	if base == 10 and (not text or text.is_valid_ascii_identifier()):
		return _fail("ValueError", "invalid literal for int() with base 10: '" + text + "'")
	return LaterNumbers.parse_any_int(text, base)


static func parse_any_int(text: String, base: int) -> int:
	var body := _unsigned(text)
	var radix: int = {"0x": 16, "0o": 8, "0b": 2}.get(body.left(2), -1)
	if radix > 0 and base in [0, radix]:
		body = body.substr(2).trim_prefix("_")
	else:
		radix = base if base else 1 if body.left(1) == "0" else 10
	var valid := base != 1 and radix < 37 and "" not in body.split("_")
	var total := 0
	for letter in body.remove_char(95):
		var digit := "0123456789abcdefghijklmnopqrstuvwxyz".find(letter)
		valid = valid and digit >= 0 and digit < radix
		if valid and total < (MIN + digit) / radix:
			return _overflow()
		total = total * radix - digit
	if not valid:
		return _fail("ValueError", "invalid literal for int() with base %d: %s" % [base, LaterText.repr(text)])
	return total if "-" in text else mul(total, -1)


static func _finite(result: float, x: float) -> float:
	if is_nan(result) and not is_nan(x):
		return _domain()
	return float(_overflow()) if is_inf(result) and is_finite(x) else result


static func floor_(x: float) -> int:
	return to_int(floorf(x))


static func ceil_(x: float) -> int:
	return to_int(ceilf(x))


static func sqrt_(x: float) -> float:
	return float(_domain()) if x < 0 else sqrt(x)


static func exp_(x: float) -> float:
	return _finite(exp(x), x)


static func log_(x: float, base: Variant = null) -> float:
	if x <= 0:
		return _domain()
	return log(x) if base == null else fdiv(log(x), log_(base))


static func log2(x: float) -> float:
	var parts := frexp(x * sqrt(0.5))
	return parts[1] + log_(ldexp(x, -parts[1])) / log(2)


static func log10(x: float) -> float:
	# log10(2) in two parts, as the C library has it: powers of ten come out exact.
	var e: int = frexp(x)[1] - int(x >= 1)
	var low := e * from_bits(0x3D59FEF311F12B36) + from_bits(0x3FDBCB7B1526E50E) * log_(ldexp(x, -e))
	return low + e * from_bits(0x3FD34413509F6000)


static func asin_(x: float) -> float:
	return float(_domain()) if absf(x) > 1 else asin(x)


static func acos_(x: float) -> float:
	return float(_domain()) if absf(x) > 1 else acos(x)


static func fmod_(a: float, b: float) -> float:
	return b if is_nan(b) else _finite(fmod(a, b), a)


static func copysign(x: float, y: float) -> float:
	return -absf(x) if y < 0 or (y == 0 and 1 / y < 0) else absf(x)


static func modf(x: float) -> Array:
	return [copysign(0, x) if is_inf(x) else fmod(x, 1), floorf(x) if x > 0 else ceilf(x)]


static func frexp(x: float) -> Array:
	if x == 0 or not is_finite(x):
		return [x, 0]
	var bits := to_bits(absf(x))
	var e := (bits >> 52) - 1022 if bits >> 52 else bit_length(bits) - 1074
	return [ldexp(x, -e), e]


static func ldexp(x: float, e: int) -> float:
	e = clampi(e, -2044, 2044)
	return _finite(x * pow(2, e / 2) * pow(2, e - e / 2), x)


static func isclose(a: float, b: float, rel_tol := 1e-9, abs_tol := 0.0) -> bool:
	return a == b or (is_finite(a - b) and absf(a - b) <= maxf(rel_tol * maxf(absf(a), absf(b)), abs_tol))


static func gcd(a: int, b: int) -> int:
	return gcd(b, mod(a, b)) if b else mul(a, signi(a))


static func lcm(a: int, b: int) -> int:
	return gcd(mul(a / gcd(a, b), b), 0) if a and b else 0


static func isqrt(n: int) -> int:
	var root := int(sqrt_(n))
	return root - int(root * root > n)


static func factorial(n: int) -> int:
	return perm(n, n)


static func perm(n: int, k: int) -> int:
	if n < 0 or k < 0 or k > n:
		return _domain() if n < 0 or k < 0 else 0
	return _overflow() if k > 20 else mul(n, perm(n - 1, k - 1)) if k else 1


static func comb(n: int, k: int) -> int:
	if n < 0 or k < 0 or k > n:
		return perm(n, k)
	var total := 1
	for i in mini(mini(k, n - k), 64):
		var common := gcd(total, i + 1)
		total = mul(total / common, (n - i) / ((i + 1) / common))
	return total


static func fsum(values: Array) -> float:
	var partials: Array[float] = []
	for x: float in values:
		var kept: Array[float] = []
		for y in partials:
			var high := x + y
			var low := y - (high - x) if absf(x) > absf(y) else x - (high - y)
			if low != 0 and is_finite(low):
				kept.append(low)
			x = high
		partials = kept
		partials.append(x)
	var total := 0.0
	while partials:
		var y: float = partials.pop_back()
		var low := y - ((total + y) - total)
		total += y
		if low != 0:
			var breaks_tie := partials and signf(low) == signf(partials[-1])
			return total + low * 2 if breaks_tie and (total + low * 2) - total == low * 2 else total
	return total


static func hypot(values: Array) -> float:
	var top := 0.0
	for side: float in values:
		if is_inf(side):
			return INF
		top = absf(side) if absf(side) > top or is_nan(side) else top
	if top == 0 or is_nan(top):
		return top
	# One Newton step on the exact sum of squares gives the correctly rounded root.
	var scale := 1.0 if top > 1e-15 and top < 1e15 else pow(2, clampi(-int(log(top) / log(2)), -1000, 1000))
	var total := 0.0
	var lost := 0.0
	var x := 0.0
	var direction := 1.0
	for i in values.size() + 1:
		if i < values.size():
			x = values[i]
			x *= scale
		else:
			x = sqrt(total)
			direction = -1.0
		var square := x * x * direction
		var next := total + square
		var part := next - total
		lost += (total - (next - part)) + (square - part)
		lost += _square_error(x) * direction
		total = next
	return (x + (total + lost) / (2.0 * x)) / scale


## What rounding takes from `x * x`.
static func _square_error(x: float) -> float:
	var high := x * 134217729.0
	high -= high - x
	var low := x - high
	return (high * high - x * x) + 2.0 * high * low + low * low


static func dist(p: Array, q: Array) -> float:
	if p.size() != q.size():
		return _fail("ValueError", "both points must have the same number of dimensions")
	return hypot(range(p.size()).map(func(i: int) -> float: return float(p[i]) - q[i]))
