extends Control

const HAT := "Sombrero Añil"
const HAT_PRICE := 15


func _ready() -> void:
	get_tree().root.content_scale_size = Vector2i(270, 480)
	var config := ConfigFile.new()
	if config.load("user://high_scores.cfg") == OK:
		$Record.text = str(int(config.get_value("high_scores", "nyuron_color", 0)))
	_show_shop()


func _show_shop() -> void:
	$Coins.text = str(ScoreManager.get_coins())
	$Buy.disabled = ScoreManager.get_inventory().has(HAT) or ScoreManager.get_coins() < HAT_PRICE


func _on_play_pressed() -> void:
	get_tree().change_scene_to_file("res://minigames/nyuron_color/scenes/Main.tscn")


func _on_memory_pressed() -> void:
	pass # The line that the install prints.


func _on_buy_pressed() -> void:
	ScoreManager.add_coins(-HAT_PRICE)
	ScoreManager.add_to_inventory(HAT)
	_show_shop()
