## Keeps the kinds of the errors that the library reports, so that they can be compared with CPython's.

static var kinds := []


static func fail(kind: String, _message: String) -> void:
	kinds.append(kind)
