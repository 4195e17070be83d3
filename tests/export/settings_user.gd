extends Node
## Opens the settings page, and presses the vibration switch if it shows.


func _ready() -> void:
	var page: Control = load("res://scenes/pages/settings_page.tscn").instantiate()
	add_child(page)
	if page.get_node("Vibration").visible:
		page.get_node("Vibration").pressed.emit()
	print(FileAccess.get_file_as_string("user://nyuron_settings.cfg"))
	get_tree().quit()
