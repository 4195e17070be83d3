extends Node
## Times each workload against its baseline, turn about, and prints one line of JSON for each.
## The user argument is JSON: {"races": [{"ours": PATH, "baseline": PATH, "size": N, "rounds": N}]}.


func _ready() -> void:
	var plan: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0].uri_decode())
	for race: Dictionary in plan.races:
		var times := {"ours": [], "baseline": [], "equal": true}
		# The first round warms both sides up, and is not counted.
		for turn in int(race.rounds) + 1:
			var results := []
			for side: String in ["ours", "baseline"] if turn % 2 else ["baseline", "ours"]:
				var lap := await _lap(race[side], int(race.size))
				results.append(lap[1])
				if turn > 0:
					times[side].append(lap[0])
			times.equal = times.equal and results[0] == results[1]
		print("result ", JSON.stringify(times))
	get_tree().quit()


func _lap(path: String, size: int) -> Array:
	var workload: Object = load(path).new()
	if workload is Node:
		add_child(workload)
	await get_tree().process_frame
	if workload.has_method("prepare"):
		workload.prepare(size)
	var start := Time.get_ticks_usec()
	var result: Variant = await workload.run(size)
	var seconds := (Time.get_ticks_usec() - start) / 1e6
	if workload is Node:
		workload.queue_free()
	await get_tree().process_frame
	return [seconds, result]
