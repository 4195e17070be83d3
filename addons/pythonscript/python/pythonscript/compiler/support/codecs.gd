## str.encode() and bytes.decode(). A String cannot hold NUL, so that counts as a byte that cannot be decoded.

const LaterCodecs = preload("codecs.gd")
const LaterText = preload("text.gd")
const Py = preload("core.gd")
const NAMES := {
	"utf8": "utf-8", "utf8sig": "utf-8-sig", "ascii": "ascii", "usascii": "ascii",
	"utf16": "utf-16", "utf16le": "utf-16-le", "utf16be": "utf-16-be",
	"utf32": "utf-32", "utf32le": "utf-32-le", "utf32be": "utf-32-be",
	"latin1": "latin-1", "iso88591": "latin-1", "cp1252": "charmap", "windows1252": "charmap",
}
## What cp1252 has for the bytes 128 to 159. A space is for a byte that stands for nothing.
const WINDOWS := "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ"
## Some characters of well-formed UTF-8, in hexadecimal.
const UTF8 := r"\G(?:0[^0]|[1-7].|(?:c[2-9a-f]|d.|e0[ab].|ed[89].|(?:e[1-9a-cef]|f0[9ab].|f[1-3][89ab].|f48.)[89ab].)[89ab].){1,64}+"


## The codec's name, as CPython's messages have it.
static func _codec(encoding: String) -> String:
	var name: String = NAMES.get(encoding.to_lower().remove_chars("-_ "), "")
	if not name:
		Py.fail("LookupError", "unknown encoding: " + encoding)
	return name if name else "utf-8"


static func encode(s: String, encoding := "utf-8", errors := "strict") -> PackedByteArray:
	var codec := _codec(encoding)
	if not codec.begins_with("utf"):
		return LaterCodecs.encode_narrow(s, codec, errors)
	if codec in ["utf-8-sig", "utf-16", "utf-32"]:
		s = char(0xFEFF) + s
	if codec.begins_with("utf-8"):
		return s.to_utf8_buffer()
	var out := s.to_utf16_buffer() if "16" in codec else s.to_utf32_buffer()
	if out and codec == "utf-16-be":
		out.bswap16()
	elif out and codec == "utf-32-be":
		out.bswap32()
	return out


## -1 if the codec has no byte for it.
static func _byte(code: int, codec: String) -> int:
	if code < 128 or (codec != "ascii" and code < 256 and (code > 159 or codec == "latin-1")):
		return code
	var at := WINDOWS.find(char(code)) if codec == "charmap" else -1
	return 128 + at if at >= 0 else -1


static func encode_narrow(s: String, codec: String, errors: String) -> PackedByteArray:
	var out := s.to_utf8_buffer()
	if out.size() == s.length():
		return out
	out.clear()
	for at in s.length():
		var byte := _byte(s.unicode_at(at), codec)
		if byte >= 0 or errors == "replace":
			out.append(byte if byte >= 0 else 63)
		elif errors in ["backslashreplace", "xmlcharrefreplace"]:
			out += (LaterText.escaped(s[at]) if errors[0] == "b" else "&#%d;" % s.unicode_at(at)).to_ascii_buffer()
		elif errors != "ignore":
			var last := at
			while last + 1 < s.length() and _byte(s.unicode_at(last + 1), codec) < 0:
				last += 1
			var what := "characters in position %d-%d" % [at, last] if last > at else "character '%s' in position %d" % [LaterText.escaped(s[at]), at]
			Py.fail("UnicodeEncodeError", "'%s' codec can't encode %s: %s" % [codec, what, _outside(codec)])
			return PackedByteArray()
	return out


static func _outside(codec: String) -> String:
	return "character maps to <undefined>" if codec == "charmap" else "ordinal not in range(%d)" % (128 if codec == "ascii" else 256)


static func decode(data: PackedByteArray, encoding := "utf-8", errors := "strict") -> String:
	var codec := _codec(encoding)
	var at := 0
	if codec == "utf-8-sig":
		data = data.slice(3) if data.slice(0, 3).hex_encode() == "efbbbf" else data
		codec = "utf-8"
	elif codec in ["utf-16", "utf-32"]:
		var mark := data.slice(0, 2 if codec == "utf-16" else 4).hex_encode()
		var marks := ["fffe", "feff"] if codec == "utf-16" else ["fffe0000", "0000feff"]
		at = mark.length() >> 1 if mark in marks else 0
		codec += "-be" if mark == marks[1] else "-le"
	if codec == "utf-8" or not codec.begins_with("utf"):
		# The engine's decoder is right for what is well formed, though it drops a leading byte order mark.
		var is_plain: bool = not data or (0 not in data and Array(data).max() < 128)
		if is_plain or (codec == "utf-8" and not RegEx.create_from_string(UTF8).sub(data.hex_encode(), "", true)):
			return (PackedByteArray([32]) + data).get_string_from_utf8().substr(1)
	return LaterCodecs.decode_by_character(data, at, codec, errors)


static func decode_by_character(data: PackedByteArray, at: int, codec: String, errors: String) -> String:
	var read := _read_utf8 if codec == "utf-8" else _read_utf16 if "16" in codec else _read_utf32 if "32" in codec else _read_narrow
	var out := ""
	while at < data.size():
		var step: Array = read.call(data, at, codec)
		var end: int = at + step[0]
		if step[1] is int and step[1] != 0:
			out += char(step[1])
		elif errors == "replace":
			out += char(0xFFFD)
		elif errors == "backslashreplace":
			for byte in data.slice(at, end):
				out += r"\x%02x" % byte
		elif errors != "ignore":
			var what := "bytes in position %d-%d" % [at, end - 1] if end > at + 1 else "byte 0x%02x in position %d" % [data[at], at]
			Py.fail("UnicodeDecodeError", "'%s' codec can't decode %s: %s" % [codec, what, step[1] if step[1] else "a str cannot hold NUL"])
			return ""
		at = end
	return out


## Each of these gives how many bytes it read, and then their character's code or what is wrong with them.
static func _read_narrow(data: PackedByteArray, at: int, codec: String) -> Array:
	var code := data[at]
	if codec == "charmap" and code >> 5 == 4:
		code = WINDOWS.unicode_at(code - 128)
	return [1, _outside(codec)] if data[at] > 127 and (codec == "ascii" or code == 32) else [1, code]


static func _read_utf8(data: PackedByteArray, at: int, _name: String) -> Array:
	var first := data[at]
	if first < 0xC2 or first > 0xF4:
		return [1, first] if first < 128 else [1, "invalid start byte"]
	var size := 2 + int(first > 0xDF) + int(first > 0xEF)
	var least := 0xA0 if first == 0xE0 else 0x90 if first == 0xF0 else 0x80
	var most := 0x9F if first == 0xED else 0x8F if first == 0xF4 else 0xBF
	var code := first & 127 >> size
	for i in range(1, size):
		if at + i == data.size():
			return [i, "unexpected end of data"]
		if data[at + i] < (least if i == 1 else 0x80) or data[at + i] > (most if i == 1 else 0xBF):
			return [i, "invalid continuation byte"]
		code = code << 6 | data[at + i] & 63
	return [size, code]


static func _unit(data: PackedByteArray, at: int, size: int, codec: String) -> int:
	var code := 0
	for i in size:
		code = code << 8 | data[at + (i if codec.ends_with("be") else size - 1 - i)]
	return code


static func _read_utf16(data: PackedByteArray, at: int, codec: String) -> Array:
	if at + 2 > data.size():
		return [1, "truncated data"]
	var code := _unit(data, at, 2, codec)
	if code >> 10 != 54:
		return [2, "illegal encoding"] if code >> 10 == 55 else [2, code]
	if at + 4 > data.size():
		return [data.size() - at, "unexpected end of data"]
	var low := _unit(data, at + 2, 2, codec)
	return [4, 0x10000 + ((code & 1023) << 10 | low & 1023)] if low >> 10 == 55 else [2, "illegal UTF-16 surrogate"]


static func _read_utf32(data: PackedByteArray, at: int, codec: String) -> Array:
	if at + 4 > data.size():
		return [data.size() - at, "truncated data"]
	var code := _unit(data, at, 4, codec)
	if code >> 11 == 27:
		return [4, "code point in surrogate code point range(0xd800, 0xe000)"]
	return [4, code] if code <= 0x10FFFF else [4, "code point not in range(0x110000)"]
