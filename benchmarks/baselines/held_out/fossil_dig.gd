const BONES: Array[String] = ["skull", "rib", "claw", "tail", "tooth", "horn"]
const TOOLS: Array[String] = ["brush", "trowel", "spade"]
const PLOTS = 24


static func bury() -> Array[String]:
	var pit: Array[String] = BONES.duplicate()
	pit.resize(PLOTS)
	pit.shuffle()
	return pit


static func run(size: int) -> Array[int]:
	var museum: Dictionary[String, int] = {}
	for bone in BONES:
		museum[bone] = 0
	var tool_uses: Dictionary[String, int] = {}
	for tool_name in TOOLS:
		tool_uses[tool_name] = 0
	var complete := 0
	var fair_digs := 0
	for dig in size:
		var pit := bury()
		var order := range(PLOTS)
		order.shuffle()
		var found: Array[String] = []
		for plot: int in order:
			tool_uses[TOOLS.pick_random()] += 1
			var depth := randi_range(1, 5)
			if depth >= 1 and depth <= 5:
				fair_digs += 1
			var bone := pit[plot]
			if not bone.is_empty():
				found.append(bone)
				museum[bone] += 1
		var skeleton: Array[String] = BONES.duplicate()
		skeleton.sort()
		found.sort()
		if found == skeleton:
			complete += 1
	var uses := 0
	for count: int in tool_uses.values():
		uses += count
	var result: Array[int] = [complete, fair_digs, uses]
	result.append_array(museum.values())
	return result
