extends Node

const Settings = preload("settings.gd")


func _on_round_won() -> void:
	Settings.play($Success)


func _on_game_lost(_score: int, is_record: bool) -> void:
	Settings.play($Record if is_record else $Fail)
