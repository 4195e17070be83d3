extends Node

signal ticked(count: int)

var heard := 0
var awaited := 0


func _on_ticked(count: int) -> void:
	heard += count


func _listen(times: int) -> void:
	for index in times:
		var count: int = await ticked
		awaited += count


func run(size: int) -> Array[int]:
	ticked.connect(_on_ticked)
	_listen(size)
	for count in size:
		ticked.emit(count)
	return [heard, awaited]
