const MAGIC: Dictionary[String, bool] = {"sparkle": true, "float": true, "shrink": true, "glow": true, "vanish": true}
const LINES: Array[String] = [
	"Sparkle, little teapot, and float to the shelf!",
	"Please shrink my socks and make the ceiling glow.",
	"Vanish, broccoli! Vanish before dinner.",
	"Let the sleepy owl glow and sparkle all night.",
	"My wand is sticky, so nothing will float today.",
]


static func mark(line: String, used: Dictionary[String, int]) -> String:
	var marked := PackedStringArray()
	for word in line.split(" ", false):
		var bare := word.lstrip(",.!").rstrip(",.!").to_lower()
		if MAGIC.has(bare):
			used[bare] = used.get(bare, 0) + 1
			marked.append("*%s*" % word.to_upper())
		else:
			marked.append(word)
	return " ".join(marked)


static func run(size: int) -> Array[String]:
	var used: Dictionary[String, int] = {}
	var longest := ""
	var stars := 0
	for page in size:
		var line := mark("Page %d: %s" % [page + 1, LINES[page * page % 7 % LINES.size()]], used)
		stars += line.count("*") / 2
		if line.length() > longest.length():
			longest = line
	var words := used.keys()
	words.sort_custom(func(a: String, b: String) -> bool: return used[a] > used[b])
	var favourites := PackedStringArray()
	for word: String in words.slice(0, 3):
		favourites.append("%s x%d" % [word, used[word]])
	return [longest, ", ".join(favourites), "%d gold stars" % stars]
