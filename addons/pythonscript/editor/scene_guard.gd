@tool
extends ResourceFormatSaver
## Without Python, a scene loads with no scripts, exported values or overrides. This stops it being saved so.

signal refused(path: String)

const OWN_MARK = "pythonscript_scene_guard"
const GUARDED = ["tscn", "scn", "tres", "res"]


func install() -> void:
	if not _is_installed():
		ResourceSaver.add_resource_format_saver(self, true)


func uninstall() -> void:
	if _is_installed():
		ResourceSaver.remove_resource_format_saver(self)


func _is_installed() -> bool:
	var probe := Resource.new()
	probe.resource_name = OWN_MARK
	return OWN_MARK in ResourceSaver.get_recognized_extensions(probe)


func _get_recognized_extensions(resource: Resource) -> PackedStringArray:
	return [OWN_MARK] if resource.resource_name == OWN_MARK else []


func _recognize(_resource: Resource) -> bool:
	return true


func _recognize_path(_resource: Resource, path: String) -> bool:
	return not path.begins_with("res://.") and _uses_python(path, {})


func _save(_resource: Resource, path: String, _flags: int) -> Error:
	refused.emit(path)
	return OK  # After any error, the engine would go on to its own saver.


func _uses_python(path: String, visited: Dictionary) -> bool:
	if path.get_extension() == "py":
		return true
	if path in visited or path.get_extension() not in GUARDED or not FileAccess.file_exists(path):
		return false
	visited[path] = true
	for dependency in ResourceLoader.get_dependencies(path):
		# Either a path, or "uid::type::path". The path may be out of date, and the uid unknown.
		var parts := dependency.split("::")
		var id := ResourceUID.text_to_id(parts[0])
		if _uses_python(ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else parts[-1], visited):
			return true
	return false
