const WORDS: Array[String] = [
	"crab", "Wave", "sand", "shell,", "Tide", "gull", "reef.", "kelp", "Pearl", "foam!", "dune"
]


static func make_line(number: int) -> String:
	var words := PackedStringArray()
	for step in range(1, 7):
		words.append(WORDS[(number * step + step) % WORDS.size()])
	return "player%d: %s" % [number % 40, " ".join(words)]


static func run(size: int) -> Array[String]:
	var counts: Dictionary[String, int] = {}
	var longest := ""
	for number in size:
		var parts := make_line(number).split(": ")
		var speaker := parts[0]
		var message := parts[1]
		for raw in message.split(" ", false):
			var word := raw.lstrip(".,!").rstrip(".,!").to_upper()
			counts[word] = counts.get(word, 0) + 1
		var shout := "%s says %s (%d)" % [speaker.to_upper(), message.to_lower(), message.length()]
		if shout.length() > longest.length():
			longest = shout
	counts.sort()
	var report: Array[String] = []
	for word in counts:
		report.append("%-8s%6d" % [word, counts[word]])
	report.append(longest)
	return report
