@tool
extends AcceptDialog
## Stands in for Python until the extension is built: says what to run, and keeps scenes from harm.

const SceneGuard = preload("scene_guard.gd")

var _guard := SceneGuard.new()


## Whether the editor started with Python.
static func is_built() -> bool:
	return ClassDB.class_exists(&"PythonScript")


func _init() -> void:
	title = "Python is not set up"
	exclusive = false  # The editor may be showing a dialog of its own.
	add_button("Quit Godot", true).pressed.connect(func() -> void: get_tree().quit())
	_guard.refused.connect(_on_refused, CONNECT_DEFERRED)


func _ready() -> void:
	tell("This project's Python scripts cannot be loaded yet.")


func _process(_delta: float) -> void:
	_guard.install()  # The editor drops such savers whenever a script class changes.
	var shown := get_parent().get_last_exclusive_window()
	if shown.is_class("DependencyErrorDialog"):
		shown.hide()  # It calls the scripts missing, and offers to replace them.
		tell("This scene cannot be opened without its Python scripts.")


func _exit_tree() -> void:
	_guard.uninstall()


func tell(what: String) -> void:
	dialog_text = "%s\n\n%s\n\nUntil then, files that use Python are not saved." % [what, _advice()]
	push_error("%s %s" % [what, _advice().replace("\n\n    ", " ")])
	if DisplayServer.get_name() != "headless":
		hide()  # So that it comes to the front.
		popup_centered.call_deferred()


func _advice() -> String:
	var project := ProjectSettings.globalize_path("res://").trim_suffix("/")
	var run := ".\\run" if OS.get_name() == "Windows" else "./run"
	if FileAccess.file_exists("res://run-python"):
		run += "-python"  # The project had a `run` of its own.
	if FileAccess.file_exists("res://" + run.substr(2)):
		return "Quit Godot, and run this in %s:\n\n    %s edit" % [project, run]
	return 'Quit Godot, and run this where the addon came from:\n\n    %s init "%s"' % [run, project]


func _on_refused(path: String) -> void:
	tell("%s was not saved: it would lose its Python scripts and their values." % path)
