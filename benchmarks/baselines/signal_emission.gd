extends Node

signal ticked(count: int)

var heard := 0


func _on_ticked(count: int) -> void:
	heard += count


func run(size: int) -> int:
	ticked.connect(_on_ticked)
	for count in size:
		ticked.emit(count)
	return heard
