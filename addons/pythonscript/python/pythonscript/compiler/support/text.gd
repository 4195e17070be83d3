## Python's str and bytes. A String cannot hold NUL or a lone surrogate.

const Py = preload("core.gd")
const LaterText = preload("text.gd")
const LETTERS := "etaoinshrdlcumwfgypbvkjxqzETAOINSHRDLCUMWFGYPBVKJXQZ"
const LOWER := r"\p{Ll}ªºʰ-ʸⅰ-ⅿⓐ-ⓩ"
const UPPER := r"\p{Lu}Ⅰ-ⅯⒶ-Ⓩ"
const CASED := "[" + LOWER + UPPER + r"\p{Lt}]"
const DIGIT := r"\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨⓪❶-❾"
## Two letters in one, each in upper, title and lower case.
const PAIRS := "ǄǅǆǇǈǉǊǋǌǱǲǳ"
const LONG_UPPER := {
	"ß": "SS", "ŉ": "ʼN", "ǰ": "J\u030c", "ΐ": "Ι\u0308\u0301", "ΰ": "Υ\u0308\u0301", "և": "ԵՒ",
	"ﬀ": "FF", "ﬁ": "FI", "ﬂ": "FL", "ﬃ": "FFI", "ﬄ": "FFL", "ﬅ": "ST", "ﬆ": "ST",
}
## Likewise, for rarer letters: each one, then its upper case.
const RARE_UPPER := "ẖH\u0331 ẗT\u0308 ẘW\u030a ẙY\u030a ẚAʾ ὐΥ\u0313 ὒΥ\u0313\u0300 ὔΥ\u0313\u0301 ὖΥ\u0313\u0342 ᾲᾺΙ ᾳΑΙ ᾴΆΙ ᾶΑ\u0342 ᾷΑ\u0342Ι ᾼΑΙ ῂῊΙ ῃΗΙ ῄΉΙ ῆΗ\u0342 ῇΗ\u0342Ι ῌΗΙ ῒΙ\u0308\u0300 ΐΙ\u0308\u0301 ῖΙ\u0342 ῗΙ\u0308\u0342 ῢΥ\u0308\u0300 ΰΥ\u0308\u0301 ῤΡ\u0313 ῦΥ\u0342 ῧΥ\u0308\u0342 ῲῺΙ ῳΩΙ ῴΏΙ ῶΩ\u0342 ῷΩ\u0342Ι ῼΩΙ ﬓՄՆ ﬔՄԵ ﬕՄԻ ﬖՎՆ ﬗՄԽ"

static var _patterns := {}


static func _re(pattern: String) -> RegEx:
	if pattern not in _patterns:
		_patterns[pattern] = RegEx.create_from_string(pattern)
	return _patterns[pattern]


static func _has(s: String, pattern: String) -> bool:
	return _re(pattern).search(s) != null


static func _fail(message: String, kind := "ValueError") -> String:
	Py.fail(kind, message)
	return ""


static func _bound(at: Variant, size: int, default: int, low := 0) -> int:
	return default if at == null else clampi(at + size if at < 0 else at, low, size + low)


static func slice(s: String, start: Variant = null, stop: Variant = null, step := 1) -> String:
	var n := s.length()
	if step == 0:
		return _fail("slice step cannot be zero")
	var first := _bound(start, n, 0) if step > 0 else _bound(start, n, n - 1, -1)
	var last := _bound(stop, n, n) if step > 0 else _bound(stop, n, -1, -1)
	if step == 1:
		return s.substr(first, maxi(last - first, 0))
	var out := ""
	for i in range(first, last, step):
		out += s[i]
	return out


static func ord_(s: String) -> int:
	return s.unicode_at(0) if s.length() == 1 else len(_fail("ord() expected a character", "TypeError"))


static func chr(code: int) -> String:
	if code < 1 or code > 0x10FFFF or code >> 11 == 27:
		return _fail("a string cannot hold chr(%d)" % code)
	return char(code)


static func repeat(s: String, times: int) -> String:
	return s.repeat(maxi(times, 0))


static func contains(s: String, sub: String) -> bool:
	return not sub or sub in s


static func find(s: String, sub: String, start: Variant = null, end: Variant = null, last := false) -> int:
	var first := _bound(start, s.length(), 0)
	var stop := _bound(end, s.length(), s.length())
	if first > stop or (start != null and start > first):
		return -1
	if not sub:
		return stop if last else first
	var at := s.left(stop).rfind(sub) if last else s.left(stop).find(sub, first)
	return at if at >= first else -1


static func rfind(s: String, sub: String, start: Variant = null, end: Variant = null) -> int:
	return find(s, sub, start, end, true)


static func index(s: String, sub: String, start: Variant = null, end: Variant = null, last := false) -> int:
	var at := find(s, sub, start, end, last)
	return at if at >= 0 else len(_fail("substring not found"))


static func rindex(s: String, sub: String, start: Variant = null, end: Variant = null) -> int:
	return index(s, sub, start, end, true)


static func count(s: String, sub: String, start: Variant = null, end: Variant = null) -> int:
	if find(s, sub, start, end) < 0:
		return 0
	s = slice(s, start, end)
	return s.count(sub) if sub else s.length() + 1


static func startswith(s: String, affix: Variant, start: Variant = null, end: Variant = null, last := false) -> bool:
	var first := _bound(start, s.length(), 0)
	var stop := _bound(end, s.length(), s.length())
	if start != null and start > first:
		return false
	for one: String in affix if affix is Array else [affix]:
		var size := one.length()
		if size <= stop - first and s.substr(stop - size if last else first, size) == one:
			return true
	return false


static func endswith(s: String, affix: Variant, start: Variant = null, end: Variant = null) -> bool:
	return startswith(s, affix, start, end, true)


static func removeprefix(s: String, prefix: String) -> String:
	return s.trim_prefix(prefix)


static func removesuffix(s: String, suffix: String) -> String:
	return s.trim_suffix(suffix)


static func strip(s: String, chars: Variant = null) -> String:
	return s.lstrip(Py.SPACE).rstrip(Py.SPACE) if chars == null else s.lstrip(chars).rstrip(chars)


static func lstrip(s: String, chars: Variant = null) -> String:
	return s.lstrip(Py.SPACE if chars == null else chars)


static func rstrip(s: String, chars: Variant = null) -> String:
	return s.rstrip(Py.SPACE if chars == null else chars)


## What split() gives with no separator.
static func words(s: String, maxsplit := -1) -> PackedStringArray:
	if maxsplit < 0 and s.remove_chars(Py.RARE_SPACE).length() == s.length():
		return s.split(" ", false)
	var found := PackedStringArray()
	for word in _re("[^" + Py.SPACE + "]+").search_all(s):
		if found.size() == maxsplit:
			found.append(s.substr(word.get_start()))
			break
		found.append(word.get_string())
	return found


static func split(s: String, sep: Variant = null, maxsplit := -1) -> Array:
	if sep == null:
		return Array(words(s, maxsplit))
	if not sep:
		return [_fail("empty separator")]
	return Array(s.split(sep, true, maxi(maxsplit, 0))) if maxsplit else [s]


static func rsplit(s: String, sep: Variant = null, maxsplit := -1) -> Array:
	var parts := split(s.reverse(), sep.reverse() if sep else sep, maxsplit)
	parts.reverse()
	return parts.map(func(part: String) -> String: return part.reverse())


static func splitlines(s: String, keepends := false, as_bytes := false) -> Array:
	if not keepends and s.remove_chars("\r\v\f\u001c\u001d\u001e\u0085\u2028\u2029").length() == s.length():
		return Array(s.trim_suffix("\n").split("\n")) if s else []
	var lines := _re(r"(?!\z)([^%s]*)(?:\R|.|\z)" % (r"\n\r" if as_bytes else r"\v\x1c-\x1e")).search_all(s)
	return lines.map(func(line: RegExMatch) -> String: return line.get_string(0 if keepends else 1))


static func partition(s: String, sep: String) -> Array:
	var at := s.find(sep)
	return [s.left(at), sep, s.substr(at + sep.length())] if at >= 0 else [s if sep else _fail("empty separator"), "", ""]


static func rpartition(s: String, sep: String) -> Array:
	var parts := rsplit(s, sep, 1)
	return [parts[0], sep, parts[1]] if parts.size() > 1 else ["", "", s]


static func join(s: String, parts: Array) -> String:
	return s.join(parts)


static func replace(s: String, old: String, with: String, limit := -1) -> String:
	if old:
		return s.replace(old, with) if limit < 0 else with.join(split(s, old, limit))
	var n := s.length() + 1 if limit < 0 else mini(limit, s.length() + 1)
	var out := ""
	for i in n:
		out += with + s.substr(i, 1)
	return out + s.substr(n)


static func ljust(s: String, width: int, fill := " ") -> String:
	return s + repeat(fill, width - s.length())


static func rjust(s: String, width: int, fill := " ") -> String:
	return repeat(fill, width - s.length()) + s


static func center(s: String, width: int, fill := " ") -> String:
	var gap := width - s.length()
	return ljust(repeat(fill, (gap >> 1) + (gap & width & 1)) + s, width, fill)


static func zfill(s: String, width: int) -> String:
	var at := int(s.left(1) in ["+", "-"])
	return s.left(at) + repeat("0", width - s.length()) + s.substr(at)


static func upper(s: String) -> String:
	# The first test settles a plain word without copying it.
	if not s.is_valid_ascii_identifier() and s.to_utf8_buffer().size() != s.length():
		if _has(s, "[ẖ-ẚὐ-ὖᾀ-ῼﬓ-ﬗ]"):
			s = LaterText.rare_upper(s)
		for letter: String in LONG_UPPER:
			s = s.replace(letter, LONG_UPPER[letter])
	return s.to_upper()


static func rare_upper(s: String) -> String:
	for entry in RARE_UPPER.split(" "):
		s = s.replace(entry[0], entry.substr(1))
	for code in range(0x1F80, 0x1FB0):
		s = s.replace(char(code), char([0x1F08, 0x1F28, 0x1F68][(code - 0x1F80) >> 4] + (code & 7)) + "Ι")
	return s


## The decimal digits of every script, as 0 to 9. Unicode keeps each script's ten in a row.
static func ascii_digits(s: String) -> String:
	var out := ""
	for letter in s:
		var zero := letter.unicode_at(0)
		while isdecimal(char(zero)) and isdecimal(char(zero - 1)):
			zero -= 1
		out += str((letter.unicode_at(0) - zero) % 10) if isdecimal(letter) else letter
	return out


## A Greek letter keeps its iota below it in title case.
static func _title_with_iota(letter: String) -> String:
	var code := letter.unicode_at(0)
	if code < 0x1FB0 or code & 15 in [3, 12]:
		return char(code | 8 if code < 0x1FB0 else code & ~15 | 12)
	return upper(letter).left(-1) + "\u0345"


static func lower(s: String) -> String:
	if "Σ" in s:
		var skip := r"['.:^`’·\p{Mn}\p{Cf}\p{Lm}\p{Sk}]*+"
		s = _re(CASED + skip + r"\KΣ(?!" + skip + CASED + ")").sub(s, "ς", true)
	return s.replace("İ", "i\u0307").to_lower()


static func casefold(s: String) -> String:
	return "ı".join(Array(lower(s).split("ı")).map(upper)).to_lower()


static func recase(s: String, mode: String) -> String:
	var small := lower(s.replace("İ", "I"))
	var out := ""
	for i in s.length():
		var letter := s[i]
		if mode == "swapcase" and islower(letter):
			out += upper(letter)
		elif mode == "swapcase" or (i and (mode == "capitalize" or _has(s[i - 1], CASED))):
			out += lower(letter) if letter == "İ" else small[i]
		elif _has(letter, "[ᾀ-ᾯᾲ-ᾴᾷᾼῂ-ῄῇῌῲ-ῴῷῼ]"):
			out += _title_with_iota(letter)
		else:
			var pair := PAIRS.find(letter)
			var big := letter if _has(letter, "[ა-ჿ]") else upper(letter) if pair < 0 else PAIRS[pair - pair % 3 + 1]
			out += big[0] + big.substr(1).to_lower()
	return out


static func capitalize(s: String) -> String:
	return s[0].to_upper() + s.substr(1).to_lower() if s and isascii(s) else LaterText.recase(s, "capitalize")


static func title(s: String) -> String:
	if not isascii(s):
		return LaterText.recase(s, "title")
	var out := s.to_lower()
	var follows_letter := false
	for i in out.length():
		var code := out.unicode_at(i)
		var is_letter := code >= 0x61 and code <= 0x7A
		if is_letter and not follows_letter:
			out[i] = char(code - 0x20)
		follows_letter = is_letter
	return out


static func swapcase(s: String) -> String:
	if not isascii(s):
		return LaterText.recase(s, "swapcase")
	var out := ""
	for letter in s:
		out += letter.to_upper() if letter >= "a" else letter.to_lower()
	return out


static func _only(s: String, letters: String) -> bool:
	return s != "" and not _has(s, "[^" + letters + "]")


static func isascii(s: String) -> bool:
	return s.to_utf8_buffer().size() == s.length()


static func isalpha(s: String) -> bool:
	if s.length() == 1 and s < "\u0080":
		return s.is_valid_ascii_identifier() and s != "_"
	return (s != "" and not s.lstrip(LETTERS)) or _only(s, r"\p{L}")


static func isalnum(s: String) -> bool:
	if s.length() == 1 and s < "\u0080":
		return s in LETTERS or s.is_valid_int()
	return (s != "" and not s.lstrip(LETTERS + "0123456789")) or _only(s, r"\p{L}\p{N}")


static func isdecimal(s: String) -> bool:
	return _only(s, r"\p{Nd}")


static func isdigit(s: String) -> bool:
	var rest := s.lstrip("0123456789")
	return s != "" if not rest else rest >= "\u0080" and _only(s, DIGIT)


static func isnumeric(s: String) -> bool:
	return _only(s, r"\p{N}〇零一二三四五六七八九十百千万")


static func isspace(s: String) -> bool:
	return s != "" and not s.lstrip(Py.SPACE)


static func isidentifier(s: String) -> bool:
	return s.is_valid_unicode_identifier()


static func isprintable(s: String) -> bool:
	return not _has(s, r"(?! )[\p{C}\p{Z}]")


static func islower(s: String) -> bool:
	if isascii(s):
		return s == s.to_lower() and s != s.to_upper()
	return _has(s, CASED) and not _has(s, r"[\p{Lt}" + UPPER + "]")


static func isupper(s: String) -> bool:
	if isascii(s):
		return s == s.to_upper() and s != s.to_lower()
	return _has(s, CASED) and not _has(s, r"[\p{Lt}" + LOWER + "]")


static func istitle(s: String) -> bool:
	return _has(s, CASED) and not _has(s, r"%s[\p{Lt}%s]|(?<!%s)[%s]" % [CASED, UPPER, CASED, LOWER])


static func repr(s: String, as_bytes := false) -> String:
	if s.is_valid_ascii_identifier():
		return "'" + s + "'"
	var quote := '"' if "'" in s and '"' not in s else "'"
	s = s.replace("\\", "\\\\").replace(quote, "\\" + quote)
	if isprintable(s):
		return quote + s + quote
	var out := quote
	for letter in s.replace("\n", r"\n").replace("\r", r"\r").replace("\t", r"\t"):
		var code := letter.unicode_at(0) & (255 if as_bytes else -1)
		out += letter if isprintable(letter) else (r"\x%02x" if code < 256 else r"\u%04x" if code < 65536 else r"\U%08x") % code
	return out + quote


## `s` with each character that is not ASCII escaped, as ascii() has it.
static func escaped(s: String, limit := 128) -> String:
	var out := ""
	for letter in s:
		var code := letter.unicode_at(0)
		out += letter if code < limit else (r"\x%02x" if code < 256 else r"\u%04x" if code < 65536 else r"\U%08x") % code
	return out


## Runs a function of this file on bytes. Bytes that are not plain ASCII stand as private-use
## characters meanwhile, which have no case and are not spaces.
static func on_bytes(function: Callable, arguments: Array) -> Variant:
	return _to_bytes(function.callv(_to_text(arguments)))


static func _to_text(value: Variant) -> Variant:
	if value is not PackedByteArray:
		return value.map(_to_text) if value is Array else value
	var out := ""
	for code: int in value:
		out += char(code if (code > 31 and code < 127) or (code > 8 and code < 14) else 0xE000 + code)
	return out


static func _to_bytes(value: Variant) -> Variant:
	if value is not String:
		return value.map(_to_bytes) if value is Array else value
	return PackedByteArray(Array(value.to_utf32_buffer().to_int32_array()))


static func bytes_repr(data: PackedByteArray) -> String:
	return "b" + repr(_to_text(data), true)


static func fromhex(s: String) -> PackedByteArray:
	if not _has(s, r"^(\s*[[:xdigit:]]{2})*\s*$"):
		s = _fail("non-hexadecimal number found in fromhex() arg")
	return s.remove_chars(Py.SPACE).hex_decode()


static func maketrans(from: Variant, to: Variant = null, deleted: Variant = null) -> Dictionary:
	var table := {}
	if from is Dictionary:
		for key: Variant in from:
			table[ord_(key) if key is String else key] = from[key]
	elif from.length() != to.length():
		Py.fail("ValueError", "the first two maketrans arguments must have equal length")
	else:
		for at: int in from.length():
			table[from.unicode_at(at)] = to.unicode_at(at)
	for letter: String in deleted if deleted else "":
		table[letter.unicode_at(0)] = null
	return table


static func translate(text: String, table: Variant) -> String:
	if table is not Dictionary:
		Py.fail("TypeError", "compiled, translate() takes only a plain dict")
		return text
	var out := ""
	for letter in text:
		var replacement: Variant = table.get(letter.unicode_at(0), letter)
		if replacement != null:
			out += replacement if replacement is String else chr(replacement)
	return out
