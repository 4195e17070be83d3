const VERSES: Array[String] = [
	"a sailor went to sea sea sea",
	"to see what he could see see see",
	"but all that he could see see see",
	"was the bottom of the deep blue sea sea sea",
	"pat a cake pat a cake baker man",
]


static func chant(verse: String, beat: int) -> String:
	var words := verse.split(" ", false)
	for i in words.size():
		if (i + 1) % beat == 0:
			words[i] = words[i].to_upper() + "!"
	return " ".join(words)


static func run(size: int) -> String:
	var claps: Dictionary[String, int] = {}
	var letters := 0
	for number in size:
		var beat := 2 + number % 3
		var line := "%04d %s" % [number, chant(VERSES[number % VERSES.size()], beat)]
		letters += line.length()
		for token in line.split(" ").slice(1):
			if token.ends_with("!"):
				var word := token.left(-1)
				claps[word] = claps.get(word, 0) + 1
	var words := claps.keys()
	words.sort()
	var tally := PackedStringArray()
	for word: String in words:
		tally.append("%s=%d" % [word, claps[word]])
	return "%d letters: %s" % [letters, ", ".join(tally)]
