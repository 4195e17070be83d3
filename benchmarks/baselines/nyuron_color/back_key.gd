extends Node

signal pressed
signal settled


func _enter_tree() -> void:
	get_tree().quit_on_go_back = false


func _exit_tree() -> void:
	get_tree().quit_on_go_back = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_GO_BACK_REQUEST:
		pressed.emit()
		settled.emit()
