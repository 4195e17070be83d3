const VOWELS := "aeiou"
const NOTES: Array[String] = [
	"sam:meet me under the old apple tree",
	"kit:bring string and three shiny buttons",
	"lou:the password is purple octopus",
	"sam:no grown ups in the tree house",
	"kit:shout if the dog is out",
]


static func translate(word: String) -> String:
	if word[0] in VOWELS:
		return word + "way"
	for i in word.length():
		if word[i] in VOWELS:
			return word.substr(i) + word.left(i) + "ay"
	return word + "ay"


static func run(size: int) -> String:
	var heard: Dictionary[String, int] = {}
	var ink := 0
	var line := ""
	for number in size:
		var parts := NOTES[number % NOTES.size()].split(":")
		var words := PackedStringArray()
		for word in parts[1].split(" "):
			var secret := translate(word)
			words.append(secret)
			heard[secret] = heard.get(secret, 0) + 1
		line = "#%04d %s: %s" % [number, parts[0].to_upper(), " ".join(words)]
		ink += line.length()
	var favourite := ""
	var most := 0
	for word in heard:
		if heard[word] > most:
			most = heard[word]
			favourite = word
	return "%s | %s x%d | %d words, %d ink" % [line, favourite, most, heard.size(), ink]
