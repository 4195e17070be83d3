extends ProgressBar


func _on_state_changed(game: Node) -> void:
	visible = not game.is_paused and game.phase not in [game.Phase.INTRO, game.Phase.OVER]
	max_value = maxi(game.sequence.size(), 1)
	value = game.shown if game.phase == game.Phase.SHOWING else game.player_input.size()
