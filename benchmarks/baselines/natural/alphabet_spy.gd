const SCENES: Array[String] = [
	"cow barn tractor cloud bridge tree crow",
	"bus shop sign bicycle lamp cat bench",
	"sea sand gull lighthouse boat crab towel",
	"hill sheep gate lake tent caravan goat",
]
const PLAYERS: Array[String] = ["Mia", "Noah", "Olive"]


static func clue_for(player: String, thing: String) -> String:
	return "%s spies something beginning with %s" % [player, thing[0].to_upper()]


static func guess(clue: String, things: PackedStringArray) -> PackedStringArray:
	var letter := clue.split(" ", false)[-1]
	var matches := PackedStringArray()
	for thing in things:
		if thing.to_upper().begins_with(letter):
			matches.append(thing)
	return matches


static func run(size: int) -> Array[String]:
	var tally: Dictionary[String, int] = {}
	var chatter := 0
	for turn in size:
		var things := SCENES[turn % SCENES.size()].split(" ", false)
		var secret := things[turn * 5 % things.size()]
		var clue := clue_for(PLAYERS[turn % PLAYERS.size()], secret)
		chatter += clue.length()
		for attempt in guess(clue, things):
			tally[attempt] = tally.get(attempt, 0) + 1
			if attempt == secret:
				break
	tally.sort()
	var report: Array[String] = []
	for thing in tally:
		report.append("%s: %d" % [thing.to_upper(), tally[thing]])
	report.append("%d letters spoken" % chatter)
	return report
