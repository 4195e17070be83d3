extends Control

const Settings = preload("settings.gd")


func _on_state_changed(_game: Node) -> void:
	visible = Settings.relaxed
