extends CanvasItem


func _on_state_changed(game: Node) -> void:
	visible = game.is_paused
