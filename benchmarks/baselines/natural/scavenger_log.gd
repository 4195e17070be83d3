## Write a scavenger hunt's log, read it back, and print the scoreboard.

const TEAMS: Array[String] = ["otters", "foxes", "owls", "badgers", "newts"]
const FINDS: Array[String] = ["acorn", "feather", "pebble", "pine cone", "snail shell", "red leaf", "twig"]


static func write_log(size: int) -> PackedStringArray:
	var lines := PackedStringArray()
	for i in size:
		lines.append("%s found %d %s" % [
			TEAMS[(i * 3 + i / 7) % TEAMS.size()], i % 4 + 1, FINDS[(i * i + i / 5) % FINDS.size()]])
	return lines


static func run(size: int) -> String:
	var scores: Dictionary[String, int] = {}
	var seen: Dictionary[String, int] = {}
	for line in write_log(size):
		var parts := line.split(" ", false)
		var team := parts[0].to_upper()
		var amount := parts[2].to_int()
		var item := " ".join(parts.slice(3))
		seen[item] = seen.get(item, 0) + amount
		scores[team] = scores.get(team, 0) + amount * (3 if item.ends_with("shell") else 1)
	scores.sort()
	var board := PackedStringArray()
	for team in scores:
		board.append("%-8s%7d" % [team, scores[team]])
	for item in FINDS:
		board.append("%s x%d" % [item.to_upper(), seen.get(item, 0)])
	return "; ".join(board)
