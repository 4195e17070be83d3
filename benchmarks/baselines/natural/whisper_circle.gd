## Pass phrases round a circle of children who mishear them, and tally what is said.

const PHRASES: Array[String] = [
	"the cat sat on a purple hat",
	"my frog can bake a cherry cake",
	"three bears ride one red bus to town",
	"a goat in a coat rows the boat",
]
const MISHEARD: Dictionary[String, String] = {
	"cat": "bat", "bat": "rat", "hat": "mat", "frog": "dog", "cake": "snake", "bears": "pears",
	"goat": "ghost", "red": "bread", "boat": "moat", "dog": "log",
}
const CHILDREN: Array[String] = ["Ada", "Ben", "Cleo", "Dev", "Esme"]


static func whisper(phrase: String, ear: int) -> String:
	var words := phrase.split(" ", false)
	var slip := ear % words.size()
	words[slip] = MISHEARD.get(words[slip], words[slip])
	return " ".join(words)


static func run(size: int) -> String:
	var counts: Dictionary[String, int] = {}
	var letters := 0
	var last := ""
	for game in size:
		var phrase := PHRASES[game % PHRASES.size()]
		for seat in CHILDREN.size():
			phrase = whisper(phrase, game / 3 + seat * 5)
		var shout := phrase.to_upper()
		for word in shout.split(" ", false):
			counts[word] = counts.get(word, 0) + 1
		last = "Round %d: %s shouts %s!" % [game + 1, CHILDREN[game % CHILDREN.size()], shout]
		letters += last.length()
	counts.sort()
	var tally := PackedStringArray()
	for word in counts:
		tally.append("%s=%d" % [word, counts[word]])
	return "%d | %s | %s" % [letters, last, ", ".join(tally)]
