extends SceneTree
## Loads each script that scripts.txt names, so that the engine prints its errors. See engine_check.py.


func _initialize() -> void:
	for path in FileAccess.get_file_as_string("res://scripts.txt").split("\n"):
		load("res://" + path)
	OS.kill(OS.get_process_id())  # Shutting down takes longer than most checks, and there is nothing to save.
