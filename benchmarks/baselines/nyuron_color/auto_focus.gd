extends Node

@onready var control: Control = get_parent()


func _ready() -> void:
	control.visibility_changed.connect(_take_focus)
	_take_focus()


func _take_focus() -> void:
	if control.is_inside_tree() and control.is_visible_in_tree():
		control.grab_focus()
