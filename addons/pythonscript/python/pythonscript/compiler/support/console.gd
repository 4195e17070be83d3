## print() with an `end`. The log takes whole lines, so the start of one waits here, as it does under CPython.

const Py = preload("core.gd")

static var _shared: RefCounted = new()

var unfinished := ""


static func write(text: String, flush: bool) -> void:
	var waiting: String = _shared.get(&"unfinished") + text
	var end := waiting.length() if flush and waiting and not waiting.ends_with("\n") else waiting.rfind("\n")
	if end >= 0:
		print(waiting.left(end))
	_shared.set(&"unfinished", waiting.substr(end + 1))


## input(). Only reading by bytes tells an empty line from the end.
static func read_line(prompt: String) -> String:
	write(prompt, true)
	var line := PackedByteArray()
	while line.is_empty() or line[-1] != 10:
		var next := OS.read_buffer_from_stdin(1)
		if next.is_empty():
			break
		line += next
	if line.is_empty():
		Py.fail("EOFError", "EOF when reading a line")
	return line.get_string_from_utf8().trim_suffix("\n").trim_suffix("\r")


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and unfinished:
		print(unfinished)
