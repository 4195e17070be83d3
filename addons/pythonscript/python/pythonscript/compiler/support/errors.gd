## Reports what CPython would raise.


static func fail(kind: String, message: String) -> void:
	push_error(kind + ": " + message)
