@tool
extends EditorPlugin

const ExportHook = preload("export_hook.gd")

var _export_hook := ExportHook.new()


func _enter_tree() -> void:
	add_export_plugin(_export_hook)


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
