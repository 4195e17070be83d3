const NEWS: Array[String] = [
	"the drawbridge is stuck again",
	"a friendly dragon is asleep in the orchard",
	"the feast begins when the bell rings",
	"somebody left a helmet in the soup",
	"the geese have taken the north tower",
]
const PLACES: Array[String] = ["gate", "well", "market", "stables"]
const QUIET_WORDS: Array[String] = ["the", "a", "is", "in"]


static func shout(news: String) -> String:
	var words := PackedStringArray()
	for word in news.split(" ", false):
		words.append(word if word in QUIET_WORDS else word.to_upper())
	return " ".join(words)


static func run(size: int) -> Array[String]:
	var tally: Dictionary[String, int] = {}
	var letters := 0
	var cry := ""
	for day in size:
		var place := PLACES[day % PLACES.size()]
		cry = "Day %d at the %s: %s!" % [day + 1, place, shout(NEWS[day * 3 % NEWS.size()])]
		letters += cry.length()
		for token in cry.split(" ", false):
			var word := token.rstrip(":!").to_lower()
			if not word.is_valid_int():
				tally[word] = tally.get(word, 0) + 1
	var result: Array[String] = [cry, "%d letters" % letters]
	tally.sort()
	for word in tally:
		result.append("%s x%d" % [word, tally[word]])
	return result
