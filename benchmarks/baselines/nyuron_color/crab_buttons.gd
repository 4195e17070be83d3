extends Control

signal chosen(color: String)


func _ready() -> void:
	for button: Button in get_children():
		button.pressed.connect(chosen.emit.bind(button.name.to_lower()))


func _on_state_changed(game: Node) -> void:
	visible = not game.is_paused and game.phase not in [game.Phase.INTRO, game.Phase.OVER]


func _input(event: InputEvent) -> void:
	if visible and not get_viewport().gui_get_focus_owner():
		for action: String in ["ui_left", "ui_right", "ui_up", "ui_down", "ui_focus_next"]:
			if event.is_action_pressed(action):
				$Blue.grab_focus()
