extends "player.gd"
## Frame times over the rounds that follow a long sequence of Nyuron Color.

const FrameClock = preload("frame_clock.gd")


func run(plan: Dictionary) -> Dictionary:
	game.use_seed(1)
	await start_game()
	lengthen_to(int(plan.length))
	var clock := FrameClock.new()
	clock.phase = message
	clock.before_round = ["Bien hecho!"]
	add_child(clock)
	for turn in int(plan.rounds):
		await until_message("Tu turno")
		for color: String in game.sequence:
			await tap(color)
		await until_message("Observa...")
	await wait(0.1)
	return {"frames": clock.frames, "deals": clock.deals}
