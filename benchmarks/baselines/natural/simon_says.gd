const SCRIPT := """simon says hop 3 times
clap 2 times
Simon says spin 1 time
SIMON says  clap 4 times
wiggle 5 times
simon says Stomp 2 times
Simon Says wiggle 6 times"""
const PLAYERS: Array[String] = ["Ada", "Ben", "Cleo", "Dev", "Elsa"]


static func run(size: int) -> Array[int]:
	var moves: Dictionary[String, int] = {}
	var entries := PackedStringArray()
	for game in size:
		var lines := SCRIPT.split("\n")
		for turn in lines.size():
			var player := PLAYERS[(game + turn) % PLAYERS.size()]
			var words := lines[turn].to_upper().split(" ", false)
			if words[0] == "SIMON" and words[1] == "SAYS":
				var key := player + ":" + words[2]
				moves[key] = moves.get(key, 0) + words[3].to_int()
			else:
				entries.append("Game %03d: %s must not %s!" % [game, player.to_upper(), words[0].to_lower()])
	var total := 0
	for count: int in moves.values():
		total += count
	var letters := 0
	for entry in entries:
		letters += entry.length()
	return [moves.size(), total, moves.get("Ada:HOP", 0), letters]
