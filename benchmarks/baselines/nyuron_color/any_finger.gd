extends Node

@onready var button: BaseButton = get_parent()


func _ready() -> void:
	button.gui_input.connect(_on_gui_input)


func _on_gui_input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and event.index > 0 and event.is_released():
		if Rect2(Vector2.ZERO, button.size).has_point(event.position):
			button.pressed.emit()
