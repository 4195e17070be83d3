extends TextureButton

@export_file var page := ""
@export var in_pause := false
@export var after_game := false


func _on_state_changed(game: Node) -> void:
	visible = after_game if game.phase == game.Phase.OVER else in_pause or not game.is_paused
