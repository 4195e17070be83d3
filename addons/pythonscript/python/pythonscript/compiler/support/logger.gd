extends Logger
## Adds the Python file and line to any error. Only a debug build loads it.

static var _busy := false


func _log_error(
	_function: String, _file: String, _line: int, _code: String, _why: String,
	_notify: bool, type: int, traces: Array[ScriptBacktrace]
) -> void:
	# errors.gd reports an exception with the lines that it passed.
	var is_exception := traces.any(func(trace): return trace.get_frame_count() and trace.get_frame_file(0).ends_with("support/errors.gd"))
	if type == ERROR_TYPE_WARNING or _busy or is_exception:
		return
	_busy = true
	for place: String in places(traces):
		printerr(place)
	_busy = false


static func places(traces: Array) -> Array:
	var found := []
	for trace: ScriptBacktrace in traces:
		for i in trace.get_frame_count():
			var file := trace.get_frame_file(i)
			var stored := file + ".gd" if file.ends_with(".py") else file
			var text := FileAccess.get_file_as_string(stored) if FileAccess.file_exists(stored) else ""
			if text.begins_with("# Generated from "):
				var table := text.substr(text.rfind(":")).split(" ")
				var line := table[mini(trace.get_frame_line(i), table.size() - 1)]
				found.append('  File "%s.py", line %d' % [file.get_basename(), int(line)])
	return found
