## Packs the project's files for the release template, which runs nothing else.
extends SceneTree


func _init() -> void:
	var packer := PCKPacker.new()
	packer.pck_start(OS.get_cmdline_user_args()[0])
	for file in DirAccess.get_files_at("res://"):
		packer.add_file("res://" + file, "res://" + file)
	packer.add_file("res://.godot/global_script_class_cache.cfg", "res://no_classes.cfg")
	quit(packer.flush())
