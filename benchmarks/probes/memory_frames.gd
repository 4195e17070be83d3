extends Node
## Frame times while the autoplayer wins a memory game.

const FrameClock = preload("frame_clock.gd")

var _opening_ms := 0.0
var _session: RefCounted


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
	_time_the_opening()
	var details: Dictionary = await get_node("/root/Minigames").play(plan.game, options)
	if not details.won:
		push_error("The autoplayer lost %s: %s" % [plan.game, details.reason])
	clock.deals[0] += _first_deal_ms()
	return {"frames": clock.frames, "deals": clock.deals, "opening": _opening_ms}


## Round one is dealt while the game opens and its scripts load, so it is dealt again to be timed.
func _first_deal_ms() -> float:
	var start := Time.get_ticks_usec()
	_session.game.make_rules(_session.options, _session.rules.rng).deal(0)
	return (Time.get_ticks_usec() - start) / 1000.0


func _time_the_opening() -> void:
	var start := Time.get_ticks_usec()
	await get_tree().process_frame
	_opening_ms = (Time.get_ticks_usec() - start) / 1000.0


func _phase() -> String:
	var frame := get_node_or_null("/root/MemoryGame/Frame")
	if frame:
		_session = frame.session
	return frame.phase if frame else ""
