extends Control


func _follow_text() -> void:
	var label: Label = get_parent()
	position.x = roundf((label.size.x - label.get_minimum_size().x) / 2.0) - size.x - 2.0
