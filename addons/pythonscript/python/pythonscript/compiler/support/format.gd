## Python's repr of floats, format specifications and % formatting.

const Py = preload("core.gd")
const LaterText = preload("text.gd")
const PyNumbers = preload("numbers.gd")

static var _spec := RegEx.create_from_string(
		r"(?s)^(?:(.)?([<>=^]))?([-+ ])?(z)?(#)?(0)?(\d+)?([,_])?(?:\.(\d+))?(.)?\z")
static var _field := RegEx.create_from_string(r"%(?:\((.*?)\))?([-+ #0]*)(\*|\d*)(\.\*|\.\d*)?[hlL]?(.?)")


static func _fail(message: String, kind := "ValueError") -> String:
	Py.fail(kind, message)
	return ""


static func float_repr(x: float) -> String:
	var size := absf(x)
	if size >= 0.001 and size < 1e9 and roundf(size * 1e6) / 1e6 == size:
		var micros := str(roundi(size * 1e6)).lpad(7, "0")
		return ("-" if x < 0 else "") + micros.left(-6) + "." + micros.right(6).rstrip("0").rpad(1, "0")
	return ("-" if PyNumbers.copysign(1, x) < 0 else "") + _float(size, "", -1, false)


## format(x, ".Nf") for N under 10.
static func fixed(x: float, places: int) -> String:
	return "%.*f" % [places, x] if x > 0 and x < 1e15 else spec(x, ".%df" % places)


static func _shortest(bits: int) -> Array:
	var exact := PyNumbers.decimal(bits)
	if bits == 0:
		return exact
	var low := PyNumbers.decimal(bits - 1, true)
	var high := PyNumbers.decimal(bits, true)
	for size in range(15 if bits >> 52 else 1, 17):
		for up: bool in [false, true]:
			var number := PyNumbers.shorten(exact, size, up)
			if (low < number and number < high) or (number in [low, high] and not bits & 1):
				return number
	return PyNumbers.shorten(exact, 17)


static func _float(x: float, type: String, places: int, alternate: bool) -> String:
	if not is_finite(x):
		return "nan" if is_nan(x) else "inf"
	if type and places < 0:
		places = 6
	if type == "f" and places < 16 and x < 1e15 and not alternate:
		return "%.*f" % [places, x]
	var bits := PyNumbers.to_bits(x)
	var number := _shortest(bits) if places < 0 else PyNumbers.decimal(bits)
	var scientific := type == "e"
	if type in ["e", "f"]:
		number = PyNumbers.shorten(number, places + (1 if scientific else number[0]))
	else:
		var size := maxi(places, 1) if places >= 0 else 17
		number = PyNumbers.shorten(number, size)
		scientific = number[0] < -3 or number[0] > size - int(not type)
		places = (size if alternate and places >= 0 else number[1].length()) - (1 if scientific else number[0])
		places = maxi(places, int(not type and not scientific))
	var point: int = 1 if scientific else number[0]
	var digits: String = "0".repeat(maxi(1 - point, 0)) + number[1]
	point = maxi(point, 1)
	digits = digits.rpad(point + places, "0").insert(point, "." if places or alternate else "")
	return digits + "e%+03d" % (number[0] - 1) if scientific else digits


static func _digits(n: int, type: String) -> String:
	return String.num_uint64(absi(n), {"x": 16, "o": 8, "b": 2}.get(type, 10))


static func hex(n: int) -> String:
	return spec(n, "#x")


static func oct(n: int) -> String:
	return spec(n, "#o")


static func bin(n: int) -> String:
	return spec(n, "#b")


## format(value, how) of an int, float, bool or str.
static func spec(value: Variant, how: String) -> String:
	if value is bool:
		return spec(int(value), how) if how else str(value).capitalize()
	var found := _spec.search(how)
	if not found:
		return _fail("Invalid format specifier '%s'" % how)
	var part := found.strings
	var is_text := value is String or value is StringName
	var fill := part[1] if part[1] else "0" if part[6] else " "
	var align := part[2] if part[2] else "<" if is_text else "=" if part[6] else ">"
	var width := int(part[7])
	var places := int(part[9]) if part[9] else -1
	var type := part[10] if part[10] == "n" else part[10].to_lower()
	if part[8] and type in ["n", "c"]:
		return _fail("Cannot group digits with '%s'" % type)
	var lead := ""
	var body := ""
	if is_text:
		if part[10] not in ["", "s"] or align == "=" or part[3] + part[4] + part[5] + part[8]:
			return _fail("Invalid format specifier '%s' for a str" % how)
		body = String(value).substr(0, places)
	else:
		var negative: bool = value < 0
		var whole := 0
		if value is int and (not type or part[10] in "bcdnoxX"):
			if part[9] + part[4] or (part[8] == "," and type in ["b", "o", "x"]):
				return _fail("Invalid format specifier '%s' for an int" % how)
			body = char(value) if type == "c" else _digits(value, type)
			whole = body.length()
			lead = "0" + type if part[5] and type in "box" else ""
		elif not type or part[10] in "eEfFgGn%":
			var x: float = value * 100.0 if type == "%" else value
			body = _float(absf(x), {"%": "f", "n": "g"}.get(type, type), places, part[5] != "")
			negative = PyNumbers.copysign(1, x) < 0 and not (part[4] and body.lstrip("0.").left(1) in ["", "e"])
			whole = body.length() - body.lstrip("0123456789").length()
			body += "%" if type == "%" else ""
		else:
			return _fail("Unknown format code '%s'" % part[10])
		lead = ("-" if negative else part[3].trim_prefix("-")) + lead
		if part[8] and whole:
			var step := 4 if type in "box" else 3
			var least := width - lead.length() if fill + align == "0=" else 0
			var run := 0
			while whole or body.length() < least:
				if run == step:
					body = body.insert(whole, part[8])
					run = 0
				body = body if whole else "0" + body
				whole = maxi(whole - 1, 0)
				run += 1
		if type != part[10]:
			lead = lead.to_upper()
			body = body.to_upper()
	var gap := maxi(width - lead.length() - body.length(), 0)
	if align == "=":
		return lead + fill.repeat(gap) + body
	var before := gap if align == ">" else gap >> 1 if align == "^" else 0
	return fill.repeat(before) + lead + body + fill.repeat(gap - before)


## template % values: an Array, or a Dictionary for named fields.
static func percent(template: String, values: Variant, to_str: Callable, to_repr: Callable) -> String:
	var rest: Array = values.duplicate() if values is Array else [values]
	var out := ""
	var at := 0
	for found in _field.search_all(template):
		out += template.substr(at, found.get_start() - at)
		at = found.get_end()
		var part := found.strings
		var type := part[5]
		if type == "%":
			out += type
			continue
		if part[1]:
			rest = [values[part[1]]] if values is Dictionary and part[1] in values else []
		if rest.size() <= (part[3] + part[4]).count("*"):
			return _fail("not enough arguments for format string", "TypeError")
		var width := int(rest.pop_front()) if part[3] == "*" else int(part[3])
		var places := maxi(int(rest.pop_front()), 0) if part[4] == ".*" else int(part[4].substr(1))
		var value: Variant = rest.pop_front()
		var flags := part[2] + ("-" if width < 0 else "")
		width = absi(width)
		var how := "<" if "-" in flags else ">"
		var precision := ".%d" % places if part[4] else ""
		if type == "a":
			value = LaterText.escaped(to_repr.call(value))
		if type in "srca":
			if type == "c":
				value = char(value) if value is int else value
			out += spec((to_repr if type == "r" else to_str).call(value), how + str(width) + precision)
			continue
		if type not in "diuoxXeEfFgG" or not (value is int or value is float or value is bool):
			return _fail("%%%s cannot format %s" % [type, to_repr.call(value)], "TypeError")
		var marks := ("+" if "+" in flags else " " if " " in flags else "") + ("#" if "#" in flags else "")
		how = "0=" if how == ">" and "0" in flags else how
		if type in "eEfFgG":
			out += spec(float(value), how + marks + str(width) + precision + type)
			continue
		var n := PyNumbers.to_int(value) if value is float else int(value)
		type = "d" if type in "iu" else type
		var least := places + spec(n, marks + type).length() - _digits(n, type.to_lower()).length()
		var digits := spec(n, "0=" + marks + str(maxi(least, width if how == "0=" else 0)) + type)
		out += digits.rpad(width) if how == "<" else digits.lpad(width)
	if rest and values is Array:
		return _fail("not all arguments converted during string formatting", "TypeError")
	return out + template.substr(at)
