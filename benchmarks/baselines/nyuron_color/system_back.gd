extends Node2D

signal pause_asked
signal leaving_asked

var is_on_panel := false
var is_leaving := false


func _on_state_changed(game: Node) -> void:
	is_on_panel = game.is_paused or game.phase == game.Phase.OVER


func _on_key_pressed() -> void:
	is_leaving = is_on_panel
	pause_asked.emit()


func _on_key_settled() -> void:
	if is_leaving:
		leaving_asked.emit()
