const ANIMALS: Array[String] = ["cat", "frog", "goat", "mouse", "bear", "snail", "fox"]
const PLACES: Array[String] = ["mat", "log", "boat", "house", "chair", "pail", "box", "hat", "bog"]
const VERBS: Array[String] = ["sat", "hopped", "danced", "slept", "sang"]


static func verse(number: int) -> String:
	var animal := ANIMALS[number % ANIMALS.size()]
	var verb := VERBS[number % VERBS.size()]
	var place := PLACES[number % PLACES.size()]
	return "%d times the %s %s on the %s" % [number % 12 + 1, animal, verb, place]


static func run(size: int) -> String:
	var counts: Dictionary[String, int] = {}
	var rhymes := 0
	for number in size:
		var words := verse(number).split(" ", false)
		for word in words:
			if word.length() > 2:
				var shout := word.to_upper()
				counts[shout] = counts.get(shout, 0) + 1
		if words[-1].ends_with(words[3].right(2)):
			rhymes += 1
	var keys := counts.keys()
	keys.sort()
	var table := PackedStringArray()
	for word: String in keys:
		table.append("%s=%d" % [word, counts[word]])
	return "%d rhymes: %s" % [rhymes, ", ".join(table)]
