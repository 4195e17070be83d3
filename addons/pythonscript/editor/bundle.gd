@tool
extends RefCounted
## What an export adds to the pack. `pythonscript.export.bundle` works it out, in its own process.

# Set by the `export` command, which has compiled already.
const READY_MADE = "PYTHONSCRIPT_EXPORT_BUNDLE"
# The project's own copy of the addon goes first, as it does when the engine runs Python.
const PROGRAM = (
	"import sys; sys.path.insert(0, sys.argv.pop(1)); "
	+ "from pythonscript.export.bundle import main; main(*sys.argv[1:])"
)

## The text of each script and of the files that point to it, by res:// path.
var scripts := {}
var data_files := PackedStringArray()
## Why the project cannot be exported; empty if it can.
var errors := PackedStringArray()


func _init(addon: String, exclude_filter: String, is_debug: bool) -> void:
	if OS.has_environment(READY_MADE):
		_read(OS.get_environment(READY_MADE))
	else:
		_compile(addon, exclude_filter, is_debug)


func _compile(addon: String, exclude_filter: String, is_debug: bool) -> void:
	var python := _python(addon)
	if not FileAccess.file_exists(python):
		errors.append(
			"Python is not set up for this project on this computer. "
			+ "Open the project with `./run edit`."
		)
		return
	var scratch := DirAccess.create_temp("pythonscript-export")
	var answer := scratch.get_current_dir().path_join("bundle.json")
	var packages := ProjectSettings.globalize_path(addon + "python")
	var project := ProjectSettings.globalize_path("res://")
	var version := "{major}.{minor}".format(Engine.get_version_info())
	var arguments := [packages, project, answer, "debug" if is_debug else "release", version, exclude_filter]
	# The game is compiled for this engine, whichever one set the project up.
	OS.set_environment("GODOT", OS.get_executable_path())
	# OS.execute would send the arguments through a shell, which expands `$` in paths.
	var process := OS.create_process(python, ["-P", "-c", PROGRAM] + arguments)
	while process > 0 and OS.is_process_running(process):
		OS.delay_msec(20)
	if not FileAccess.file_exists(answer) or OS.get_process_exit_code(process) != 0:
		errors.append("%s could not run the compiler. `./run check` shows why." % python)
		return
	_read(answer)


func _read(answer: String) -> void:
	var result: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(answer))
	scripts = result.scripts
	data_files = result.data_files
	errors = result.errors


func _python(addon: String) -> String:
	var settings := addon + "bin/python.cfg"
	if FileAccess.file_exists(settings):
		for line in FileAccess.get_file_as_string(settings).split("\n"):
			if line.begins_with("executable="):
				return line.trim_prefix("executable=").trim_suffix("\r")
	return ""
