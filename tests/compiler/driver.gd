extends Node
## Runs main() of each module in modules.json. Given a path, packs the project there instead.


func _ready() -> void:
	if OS.get_cmdline_user_args():
		var packer := PCKPacker.new()
		packer.pck_start(OS.get_cmdline_user_args()[0])
		_pack(packer, "res://")
		_pack(packer, "res://.godot")
		packer.flush()
	else:
		await get_tree().process_frame
		for module: String in JSON.parse_string(FileAccess.get_file_as_string("res://modules.json")):
			print("@@begin ", module)
			print("@@end ", JSON.stringify(await _run("res://%s.gd" % module.replace(".", "/"))))
	get_tree().quit()


func _run(path: String) -> Variant:
	var module: Script = load(path)
	if not module or not module.can_instantiate():
		return null
	var lines: Variant = await module.main()
	return lines.map(func(line): return str(line).to_utf8_buffer().hex_encode()) if lines is Array else null


func _pack(packer: PCKPacker, folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		packer.add_file(folder.path_join(file), folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		_pack(packer, folder.path_join(inner))
