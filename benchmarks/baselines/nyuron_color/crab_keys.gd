extends Node

signal chosen(color: String)

const KEYS := {
	KEY_1: "blue", KEY_2: "green", KEY_3: "yellow", KEY_4: "red",
	KEY_Q: "blue", KEY_W: "green", KEY_A: "yellow", KEY_S: "red",
}


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventKey and event.pressed and not event.echo and event.physical_keycode in KEYS:
		chosen.emit(KEYS[event.physical_keycode])
