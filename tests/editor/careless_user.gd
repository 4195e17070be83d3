@tool
extends EditorPlugin
## Opens scenes in spite of the warning, changes and saves them, and presses Play.


func _ready() -> void:
	await EditorInterface.get_resource_filesystem().sources_changed
	for scene in ["main", "level", "plain"]:
		await _frames()
		EditorInterface.open_scene_from_path("res://%s.tscn" % scene)
		await _frames()
		var root := EditorInterface.get_edited_scene_root()
		if root:
			print("opened ", root.scene_file_path)
			root.editor_description = "changed"
			EditorInterface.save_scene_as(root.scene_file_path, false)
	# Some engine versions refuse to open those scenes at all. This is how the others would save them.
	for scene in ["main", "level"]:
		var packed := PackedScene.new()
		packed.pack(EditorInterface.get_edited_scene_root())
		ResourceSaver.save(packed, "res://%s.tscn" % scene)
	EditorInterface.play_main_scene()
	print("playing: ", EditorInterface.is_playing_scene())
	await _frames()
	get_tree().quit()


func _frames() -> void:
	for frame in 5:
		await get_tree().process_frame
