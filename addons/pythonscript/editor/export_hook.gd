@tool
extends EditorExportPlugin
## Ships compiled GDScript in place of Python, and keeps this addon out of the pack.

const Bundle = preload("bundle.gd")
const ExportOutput = preload("export_output.gd")

const ADDON = "res://addons/pythonscript/"
const EXTENSION = ADDON + "bin/pythonscript.gdextension"
const NOT_EXPORTED = "Nothing was exported."
const PYTHON_SUFFIXES = ["py", "pyi", "pyc"]

## Whether the latest export was refused.
var failed := false

var _bundle: Bundle
var _output: ExportOutput
## The text of each of the editor's own lists that is changed for the length of an export, by path.
var _saved_lists := {}


func _get_name() -> String:
	# Plugins run in name order, and "GDExtension" must not get to see our native library.
	return "CompilePython"


func _export_begin(_features: PackedStringArray, is_debug: bool, path: String, _flags: int) -> void:
	_output = ExportOutput.new(path)
	_bundle = Bundle.new(ADDON, get_export_preset().get_exclude_filter(), is_debug)
	failed = not _bundle.errors.is_empty()
	for error in _bundle.errors:
		_report(error)
	_list_compiled_classes()
	for script: String in _bundle.scripts:
		add_file(script, _bundle.scripts[script].to_utf8_buffer(), false)
	for file in _bundle.data_files:
		add_file(file, FileAccess.get_file_as_bytes(file), false)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path == EXTENSION:
		_unlist_extension()
	if failed or path.begins_with(ADDON) or path in _bundle.data_files:
		skip()
	elif path.get_extension() in PYTHON_SUFFIXES:
		skip()


func _export_end() -> void:
	for path: String in _saved_lists:
		_write(path, _saved_lists[path])
	_saved_lists.clear()
	if failed:
		# A plugin cannot stop an export, only undo it.
		_output.remove()
		# Some platforms write a launcher after this hook. By then a command-line editor has freed us.
		var output := _output
		(func() -> void: output.remove()).call_deferred()
		_report(NOT_EXPORTED)
		if _output.is_pack_alone() and DisplayServer.get_name() != "headless":
			_show_errors.call_deferred()


func _report(error: String) -> void:
	get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Python", error)


## The editor shows its own report after "Export Project", but not after "Export PCK/ZIP".
func _show_errors() -> void:
	var text := RichTextLabel.new()
	text.text = "\n\n".join(_bundle.errors)
	text.selection_enabled = true
	var dialog := AcceptDialog.new()
	dialog.title = NOT_EXPORTED
	dialog.add_child(text)
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	EditorInterface.popup_dialog_centered_ratio(dialog, 0.5)


## Unless a preset's filter excludes the extension, the engine copies its line of this list into the
## pack, and the game then fails to load it at every start.
func _unlist_extension() -> void:
	var path := _engine_list("extension_list.cfg")
	var lines := FileAccess.get_file_as_string(path).split("\n")
	lines.erase(EXTENSION)
	_change(path, "\n".join(lines))


## The pack gets the editor's list of global classes. A Python class must be listed as its compiled script.
func _list_compiled_classes() -> void:
	var classes := ProjectSettings.get_global_class_list().duplicate(true)
	var compiled := classes.filter(func(entry: Dictionary) -> bool: return entry.language == &"Python")
	for entry: Dictionary in compiled:
		entry.language = &"GDScript"
		entry.path = entry.path.get_basename() + ".gd"
	if compiled:
		var list := ConfigFile.new()
		list.set_value("", "list", classes)
		_change(_engine_list("global_script_class_cache.cfg"), list.encode_to_text())


func _change(path: String, text: String) -> void:
	_saved_lists.get_or_add(path, FileAccess.get_file_as_string(path))
	_write(path, text)


func _write(path: String, text: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file:
		file.store_string(text)


func _engine_list(name: String) -> String:
	return EditorInterface.get_editor_paths().get_project_settings_dir().get_base_dir().path_join(name)
