extends Logger
## Reports what CPython would raise. In debug builds, adds the Python file and line to any error.

static var _busy := false


static func _static_init() -> void:
	if OS.is_debug_build():
		OS.add_logger(new())


static func fail(kind: String, message: String) -> void:
	push_error(kind + ": " + message)


## fail(), for use inside an expression.
static func failed(kind: String, message: String) -> Variant:
	fail(kind, message)
	return null


func _log_error(
	_function: String, _file: String, _line: int, _code: String, _why: String,
	_notify: bool, type: int, traces: Array[ScriptBacktrace]
) -> void:
	if type == ERROR_TYPE_WARNING or _busy:
		return
	_busy = true
	for trace in traces:
		for i in trace.get_frame_count():
			var file := trace.get_frame_file(i)
			var text := FileAccess.get_file_as_string(file) if FileAccess.file_exists(file) else ""
			if text.begins_with("# Generated from "):
				var table := text.substr(text.rfind(":")).split(" ")
				var line := table[mini(trace.get_frame_line(i), table.size() - 1)]
				printerr('  File "%s.py", line %d' % [file.get_basename(), int(line)])
	_busy = false
