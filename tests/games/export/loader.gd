extends Node
## Loads the scripts named in the user arguments, in that order.


func _ready() -> void:
	var paths := Array(OS.get_cmdline_user_args())
	print("loaded ", paths.filter(func(path: String) -> bool: return load(path).can_instantiate()).size())
	get_tree().quit()
