extends "player.gd"
## Wins some rounds, loses one, and gives the coins won and the process's peak resident memory.


func run(plan: Dictionary) -> Dictionary:
	await start_game()
	for turn in int(plan.rounds):
		await until_message("Tu turno")
		for color: String in game.sequence:
			await tap(color)
		await until_message("Observa...")
	await until_message("Tu turno")
	await tap("blue" if game.sequence[0] == "red" else "red")
	await wait(1.0)
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	var line := ""
	while not line.begins_with("VmHWM:") and not status.eof_reached():
		line = status.get_line()
	return {"kib": line.to_int(), "coins": get_node("/root/ScoreManager").get_coins()}
