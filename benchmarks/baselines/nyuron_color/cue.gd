extends Node2D


func _on_state_changed(game: Node) -> void:
	visible = not game.is_paused and game.phase not in [game.Phase.INTRO, game.Phase.OVER]
	$Watch.visible = game.phase == game.Phase.SHOWING
	$Touch.visible = game.phase == game.Phase.TURN
	$Praise.visible = game.phase in [game.Phase.SOLVED, game.Phase.PRAISE]
