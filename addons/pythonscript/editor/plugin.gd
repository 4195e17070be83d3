@tool
extends EditorPlugin

const ExportHook = preload("export_hook.gd")
const UnbuiltNotice = preload("unbuilt_notice.gd")
const TRANSLATION_PARSER = "res://addons/pythonscript/python/pythonscript/editor/translation_parser.py"

var _export_hook := ExportHook.new()
var _unbuilt_notice: UnbuiltNotice
var _translation_parser: EditorTranslationParserPlugin


func _enter_tree() -> void:
	add_export_plugin(_export_hook)
	if UnbuiltNotice.is_built():
		_translation_parser = load(TRANSLATION_PARSER).new()
		add_translation_parser_plugin(_translation_parser)
	elif not _unbuilt_notice:
		_unbuilt_notice = UnbuiltNotice.new()
		_unbuilt_notice.theme = EditorInterface.get_editor_theme()
		add_child(_unbuilt_notice)


func _build() -> bool:
	if _unbuilt_notice:
		_unbuilt_notice.tell("The game cannot run without its Python scripts.")
	return not _unbuilt_notice


func _exit_tree() -> void:
	remove_export_plugin(_export_hook)
	if _translation_parser:
		remove_translation_parser_plugin(_translation_parser)
		_translation_parser = null
	# The engine counts a command-line export as a success whatever a plugin reported.
	if _export_hook.failed and _is_command_line_export():
		get_tree().quit.call_deferred(1)


func _is_command_line_export() -> bool:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--export-"):
			return true
	return false
