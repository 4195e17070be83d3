extends "player.gd"
## When each flash of a long sequence is first on screen, and how many frames each touch takes to show.


func run(plan: Dictionary) -> Dictionary:
	await start_game()
	lengthen_to(int(plan.length))
	var onsets: Array[float] = []
	var was_lit := false
	while message() != "Tu turno":
		var lit: bool = game.crabs.values().any(is_lit)
		if lit and not was_lit:
			onsets.append(Time.get_ticks_usec() / 1e6)
		was_lit = lit
		await frame_ended
	var touches: Array[int] = []
	for color: String in game.sequence.slice(0, int(plan.touches)):
		touches.append(await tap(color))
	return {"onsets": onsets, "touches": touches}
