extends Node
## An autoload that runs one probe. The user argument is JSON: {"probe": NAME, ...}.
## It is all that a timed start loads, so it stays small.


func _ready() -> void:
	var plan: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0].uri_decode())
	# The second frame begins once the first has been drawn.
	await get_tree().process_frame
	await get_tree().process_frame
	var result: Variant = Time.get_unix_time_from_system()
	if plan.probe != "first_frame":
		var probe: Node = load("res://benchmarks/probes/%s.gd" % plan.probe).new()
		add_child(probe)
		result = await probe.run(plan)
		# The mixer lets go of sounds in real time, and until then they are logged as leaks.
		get_tree().root.propagate_call("stop")
		OS.delay_msec(200)
	print("result ", JSON.stringify(result, "", true, true))
	get_tree().quit()
