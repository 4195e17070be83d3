extends Node


func _unhandled_input(event: InputEvent) -> void:
	var button := get_viewport().gui_get_focus_owner() as BaseButton
	if button and event is InputEventJoypadButton and event.pressed and event.button_index == JOY_BUTTON_A:
		get_viewport().set_input_as_handled()
		button.pressed.emit()
