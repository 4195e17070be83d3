extends Node
## Frame times while the autoplayer wins a memory game.

const FrameClock = preload("frame_clock.gd")


func run(plan: Dictionary) -> Dictionary:
	get_tree().unload_current_scene()
	get_tree().root.size = get_tree().root.content_scale_size
	add_child(load("res://minigames/memory/autoplayer.gd").new())
	var clock := FrameClock.new()
	clock.phase = _phase
	clock.before_round = ["ready"]
	add_child(clock)
	var options := {"seed": 1}
	for option: String in plan.options:
		options[option] = int(plan.options[option])
	var details: Dictionary = await get_node("/root/Minigames").play(plan.game, options)
	if not details.won:
		push_error("The autoplayer lost %s: %s" % [plan.game, details.reason])
	return {"frames": clock.frames, "deals": clock.deals}


func _phase() -> String:
	var frame := get_node_or_null("/root/MemoryGame/Frame")
	return frame.phase if frame else ""
