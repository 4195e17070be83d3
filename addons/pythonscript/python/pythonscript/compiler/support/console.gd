## print() with an `end`. The log takes whole lines, so the start of one waits here, as it does under CPython.

static var _shared: RefCounted = new()

var unfinished := ""


static func write(text: String, flush: bool) -> void:
	var waiting: String = _shared.get(&"unfinished") + text
	var end := waiting.length() if flush and waiting and not waiting.ends_with("\n") else waiting.rfind("\n")
	if end >= 0:
		print(waiting.left(end))
	_shared.set(&"unfinished", waiting.substr(end + 1))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and unfinished:
		print(unfinished)
