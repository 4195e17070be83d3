const SPEAKERS: Array[String] = ["the miller", "a tired guard", "the old ferryman", "a bard", "the cook"]
const SIGHTS: Array[String] = ["a dragon", "three wolves", "the lost crown", "a ghost ship"]
const PLACES: Array[String] = ["the marsh", "the north tower", "the old mill", "a cave", "the harbour", "town"]
const FILLER: Dictionary[String, bool] = {"the": true, "a": true, "saw": true, "near": true, "on": true, "day": true}


static func rumour(number: int) -> String:
	var speaker := SPEAKERS[number % SPEAKERS.size()]
	@warning_ignore("integer_division")
	var sight := SIGHTS[number / 3 % SIGHTS.size()]
	var place := PLACES[number * 5 % PLACES.size()]
	return "%s saw %s near %s on day %d" % [speaker, sight, place, number % 9 + 1]


static func count_topics(rumours: PackedStringArray) -> Dictionary[String, int]:
	var counts: Dictionary[String, int] = {}
	for line in rumours:
		for word in line.split(" ", false):
			if FILLER.has(word) or word.is_valid_int():
				continue
			var topic := word.to_upper()
			counts[topic] = counts.get(topic, 0) + 1
	return counts


static func headline(counts: Dictionary[String, int]) -> String:
	var parts := PackedStringArray()
	for topic in counts:
		var count := counts[topic]
		if count >= 3:
			parts.append("%s x%d" % [topic, count])
	return "HEARD TONIGHT: " + ", ".join(parts)


static func run(size: int) -> int:
	var total := 0
	for evening in size:
		var rumours := PackedStringArray()
		for i in 10:
			rumours.append(rumour(evening * 7 + i))
		var counts := count_topics(rumours)
		var dragons: int = counts.get("DRAGON", 0)
		total += headline(counts).length() + 3 * dragons + counts.size()
	return total
