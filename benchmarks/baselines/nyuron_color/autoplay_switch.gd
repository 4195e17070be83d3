extends Node


func _on_main_ready() -> void:
	queue_free()
