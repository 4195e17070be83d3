const JOKES: Array[String] = [
	"lettuce|lettuce in it is cold out here",
	"boo|do not cry it is only a joke",
	"olive|olive next door to you",
	"tank|you are very welcome",
	"harry|harry up and open the door",
	"cows go|no silly cows go moo",
	"dozen|dozen anybody want to let me in",
]
const TELLERS: Array[String] = ["Mia", "Noah", "Otis", "Pia", "Quinn"]


static func tell(teller: String, listener: String, joke: String) -> Array[String]:
	var parts := joke.split("|")
	return [
		"%s: knock knock" % teller,
		"%s: who is there" % listener,
		"%s: %s" % [teller, parts[0]],
		"%s: %s who" % [listener, parts[0]],
		"%s: %s" % [teller, parts[1].to_upper()],
	]


static func run(size: int) -> Array[String]:
	var shouted: Dictionary[String, int] = {}
	var spoken: Dictionary[String, int] = {}
	for turn in size:
		var teller := TELLERS[turn % TELLERS.size()]
		var listener := TELLERS[(turn + 2) % TELLERS.size()]
		for line in tell(teller, listener, JOKES[turn % JOKES.size()]):
			var parts := line.split(": ")
			var speaker := parts[0]
			var speech := parts[1]
			var words := speech.split(" ", false)
			spoken[speaker] = spoken.get(speaker, 0) + words.size()
			if speech == speech.to_upper():
				for word in words:
					shouted[word] = shouted.get(word, 0) + 1
	var report: Array[String] = []
	for speaker in spoken:
		report.append("%s said %d words" % [speaker, spoken[speaker]])
	for word in shouted:
		report.append("%s x%d" % [word, shouted[word]])
	return report
