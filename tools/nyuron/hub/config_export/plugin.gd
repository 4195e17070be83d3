@tool
extends EditorPlugin
## Godot leaves .cfg files out of an export. A filter would cover only the presets that exist today.

var _exporter := ConfigExporter.new()


func _enter_tree() -> void:
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)


class ConfigExporter:
	extends EditorExportPlugin

	const CONFIG := "res://config/games/memory.cfg"

	func _get_name() -> String:
		return "MemoryGamesConfig"

	func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
		if FileAccess.file_exists(CONFIG):
			add_file(CONFIG, FileAccess.get_file_as_bytes(CONFIG), false)
