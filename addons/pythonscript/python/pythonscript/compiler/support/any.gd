## Operations on values whose types are known only at run time.

const Py = preload("core.gd")
const PyLists = preload("lists.gd")
const PyNumbers = preload("numbers.gd")
const PyRepr = preload("repr.gd")
const PyValues = preload("values.gd")

static var _pieces := RegEx.create_from_string(r"{{|}}|[^{}]+|{([^!:{}]*)(![rs])?(?::((?:[^{}]|{\w*})*))?}")


static func operate(a: Variant, name: String, b: Variant) -> Variant:
	if PyValues.has(a, "__%s__" % name):
		return a.call("__%s__" % name, b)
	if name == "iadd" and PyValues.is_list(a):
		a.append_array(PyLists.of(b))
		return a
	if name[0] == "i":
		return operate(a, name.substr(1), b)
	if PyValues.has(b, "__r%s__" % name):
		return b.call("__r%s__" % name, a)
	a = PyValues.number(a)
	b = PyValues.number(b)
	var whole: bool = a is int and b is int
	match name:
		"add":
			return Py.tuple(a + b) if PyValues.is_tuple(a) else a + b
		"sub":
			return a - b
		"truediv":
			return a / PyValues.divisor(b) if not whole else PyNumbers.div(a, b)
		"floordiv":
			return (PyNumbers.floordiv if whole else PyNumbers.ffloordiv).call(a, b)
		"mod":
			return (PyNumbers.mod if whole else PyNumbers.ffloormod).call(a, b)
		"pow":
			return (PyNumbers.power if whole and b >= 0 else PyNumbers.fpower).call(a, b)
	if a is int and not whole and b is not float:
		return operate(b, name, a)
	if a is String:
		return a.repeat(maxi(b, 0))
	if typeof(a) < TYPE_ARRAY:
		return a * b
	return Py.tuple(PyLists.repeat(a, b)) if PyValues.is_tuple(a) else PyLists.repeat(a, b)


## str.format() of a template that is not a constant. `values` has the arguments by position and by name.
static func format(template: String, values: Dictionary, count := [0]) -> String:
	var out := ""
	for part in _pieces.search_all(template):
		if part.get_start(1) < 0:
			out += part.strings[0][0] if part.strings[0] in ["{{", "}}"] else part.strings[0]
			continue
		var key := part.strings[1] if part.strings[1] else str(count[0])
		count[0] += 1
		var x: Variant = values[key] if key in values else Py.failed("KeyError", key)
		if part.strings[2]:
			x = PyRepr.repr(x) if part.strings[2] == "!r" else PyRepr.text(x)
		out += PyRepr.format(x, format(part.strings[3], values, count))
	return out
