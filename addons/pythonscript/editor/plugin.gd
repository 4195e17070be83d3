@tool
extends EditorPlugin

const ExportHook = preload("export_hook.gd")
const UnbuiltNotice = preload("unbuilt_notice.gd")

var _export_hook := ExportHook.new()
var _unbuilt_notice: UnbuiltNotice


func _enter_tree() -> void:
	add_export_plugin(_export_hook)
	if not UnbuiltNotice.is_built() and not _unbuilt_notice:
		_unbuilt_notice = UnbuiltNotice.new()
		_unbuilt_notice.theme = EditorInterface.get_editor_theme()
		add_child(_unbuilt_notice)


func _build() -> bool:
	if _unbuilt_notice:
		_unbuilt_notice.tell("The game cannot run without its Python scripts.")
	return not _unbuilt_notice


func _exit_tree() -> void:
	remove_export_plugin(_export_hook)
	# The engine counts a command-line export as a success whatever a plugin reported.
	if _export_hook.failed and _is_command_line_export():
		get_tree().quit.call_deferred(1)


func _is_command_line_export() -> bool:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--export-"):
			return true
	return false
