const VOWELS := "aeiou"
const MESSAGES: Array[String] = [
	"meet me behind the old oak tree",
	"bring three string bags and a torch",
	"the password is purple elephant",
	"do not tell your brother about the den",
	"we attack the sand fort after lunch",
]


static func translate(word: String) -> String:
	if word[0] in VOWELS:
		return word + "way"
	for i in word.length():
		if word[i] in VOWELS:
			return word.substr(i) + word.left(i) + "ay"
	return word + "ay"


static func run(size: int) -> Array[String]:
	var counts: Dictionary[String, int] = {}
	var written := 0
	for number in size:
		var words := PackedStringArray()
		for word in MESSAGES[number % MESSAGES.size()].split(" ", false):
			words.append(translate(word))
		if number % 3 == 0:
			words[-1] = words[-1].to_upper()
		for word in words:
			counts[word] = counts.get(word, 0) + 1
		var note := "Note %d: %s!" % [number, " ".join(words)]
		written += note.length()
	counts.sort()
	var report: Array[String] = []
	for word in counts:
		report.append("%s=%d" % [word, counts[word]])
	report.append("%d letters written" % written)
	return report
