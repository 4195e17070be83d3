extends SceneTree
## Waits for scripts.txt and loads each script that it names, so that the engine prints its errors. See engine_check.py.

const LIST = "res://scripts.txt"
## In case the compiler is killed meanwhile.
const LONGEST_WAIT_MS = 600_000


func _initialize() -> void:
	while not FileAccess.file_exists(LIST) and Time.get_ticks_msec() < LONGEST_WAIT_MS:
		OS.delay_msec(5)
	for path in FileAccess.get_file_as_string(LIST).split("\n", false):
		load("res://" + path)
	OS.kill(OS.get_process_id())  # Shutting down takes longer than most checks, and there is nothing to save.
