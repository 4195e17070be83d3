@tool
extends RefCounted
## The files that an export to one path writes. Make it before the export starts.

const SELF_CONTAINED = ["aab", "apk", "zip"]

var _path: String
var _there_before: PackedStringArray


func _init(path: String) -> void:
	_path = path if path.is_absolute_path() else "res://".path_join(path)
	_there_before = _namesakes()


func is_pack_alone() -> bool:
	return _path.get_extension() in ["pck", "zip"]


## Removes the output and its pack, and whatever else of that name the export has put beside them.
func remove() -> void:
	var overwritten := [_path]
	if _path.get_extension() not in SELF_CONTAINED:
		overwritten.append(_path.get_basename() + ".pck")
	for path in _namesakes():
		if path not in _there_before or (path in overwritten and FileAccess.file_exists(path)):
			_remove_tree(path)


func _namesakes() -> PackedStringArray:
	var found := PackedStringArray()
	var folder := _path.get_base_dir()
	var stem := _path.get_file().get_basename()
	if DirAccess.dir_exists_absolute(folder):
		for entry in DirAccess.get_files_at(folder) + DirAccess.get_directories_at(folder):
			if entry == stem or entry.begins_with(stem + "."):
				found.append(folder.path_join(entry))
	return found


func _remove_tree(path: String) -> void:
	if DirAccess.dir_exists_absolute(path):
		for entry in DirAccess.get_files_at(path) + DirAccess.get_directories_at(path):
			_remove_tree(path.path_join(entry))
	DirAccess.remove_absolute(path)
