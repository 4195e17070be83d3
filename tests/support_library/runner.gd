## Makes each call listed in a JSON file and writes what came back, with the errors it reported.
extends Node

const Py = preload("core.gd")
const Random = preload("random.gd")
const MODULES := {
	"numbers": preload("numbers.gd"), "text": preload("text.gd"), "format": preload("format.gd")
}

var _generator := Random.new()


func _ready() -> void:
	var paths := OS.get_cmdline_user_args()
	var results := []
	for entry: Array in JSON.parse_string(FileAccess.get_file_as_string(paths[0])):
		Py.kinds.clear()
		var target: Object = MODULES.get(entry[0], _generator)
		var arguments: Array = _read(entry[2])
		var result: Variant = target.callv(entry[1], arguments)
		results.append([_write(arguments[0] if entry[1] == "shuffle" else result), Py.kinds.slice(0, 1)])
	FileAccess.open(paths[1], FileAccess.WRITE).store_string(JSON.stringify(results))
	get_tree().quit()


func _read(value: Variant) -> Variant:
	if value is Array:
		return value.map(_read)
	if value is Dictionary:
		var entries := {}
		for key: String in value:
			entries[key] = _read(value[key])
		return entries
	if value is not String:
		return value
	var body: String = value.substr(1)
	match value[0]:
		"i":
			return body.hex_decode().decode_s64(0)
		"f":
			return body.hex_decode().decode_double(0)
		"b":
			return body.hex_decode()
		"c":
			return Callable(MODULES.text, body)
		"S":
			return _str
	return body


func _str(value: Variant) -> String:
	return MODULES.format.spec(value, "")


func _write(value: Variant) -> Variant:
	match typeof(value):
		TYPE_ARRAY:
			return value.map(_write)
		TYPE_INT:
			return "i" + PackedInt64Array([value]).to_byte_array().hex_encode()
		TYPE_FLOAT:
			return "nan" if is_nan(value) else "f" + PackedFloat64Array([value]).to_byte_array().hex_encode()
		TYPE_PACKED_BYTE_ARRAY:
			return "b" + value.hex_encode()
		TYPE_STRING:
			return "s" + value.to_utf8_buffer().hex_encode()
	return value
