const SPEAKERS: Array[String] = ["mia", "noah", "olive", "pip", "quinn"]
const TWISTERS: Array[String] = [
	"she sells sea shells on the sea shore",
	"peter piper picked a peck of pickled peppers",
	"red lorry yellow lorry red lorry",
	"betty botter bought a bit of better butter",
]


static func write_slip(attempt: int) -> String:
	var speaker := SPEAKERS[attempt % SPEAKERS.size()]
	var twister := TWISTERS[attempt * 3 % TWISTERS.size()]
	return "%s|%d|%s" % [speaker, attempt % 7 + 2, twister]


static func run(size: int) -> String:
	var sounds: Dictionary[String, int] = {}
	var points: Dictionary[String, int] = {}
	for attempt in size:
		var fields := write_slip(attempt).split("|")
		var speaker := fields[0]
		var previous := ""
		for word in fields[2].split(" ", false).slice(0, fields[1].to_int()):
			var sound := word.left(2).to_upper()
			sounds[sound] = sounds.get(sound, 0) + 1
			var earned := 3 if not previous.is_empty() and word.begins_with(previous) else 1
			points[speaker] = points.get(speaker, 0) + earned
			previous = word[0]
	var board := PackedStringArray()
	for name in points:
		board.append("%s %05d" % [name.to_upper(), points[name]])
	sounds.sort()
	var heard := PackedStringArray()
	for sound in sounds:
		heard.append("%s:%d" % [sound, sounds[sound]])
	return "%s / %s" % [", ".join(board), " ".join(heard)]
