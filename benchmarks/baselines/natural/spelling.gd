const DICTIONARY: Array[String] = [
	"lobster", "seaweed", "harbour", "starfish", "lantern", "current", "anchor", "dolphin"
]


static func edit_distance(a: String, b: String) -> int:
	var table: Array[Array] = []
	for i in a.length() + 1:
		var row: Array[int] = []
		row.resize(b.length() + 1)
		row[0] = i
		table.append(row)
	for j in b.length() + 1:
		table[0][j] = j
	for i in range(1, a.length() + 1):
		for j in range(1, b.length() + 1):
			var cost := 0 if a[i - 1] == b[j - 1] else 1
			table[i][j] = mini(mini(table[i - 1][j] + 1, table[i][j - 1] + 1), table[i - 1][j - 1] + cost)
	return table[-1][-1]


static func misspell(word: String, number: int) -> String:
	var at := number % word.length()
	return word.left(at) + char(97 + number % 26) + word.substr(at + 1)


static func run(size: int) -> Array[int]:
	var corrected := 0
	var vowels := 0
	for number in size:
		var word := DICTIONARY[number % DICTIONARY.size()]
		var typo := misspell(word, number)
		for letter in typo:
			if letter in "aeiou":
				vowels += 1
		var distances: Array[int] = []
		for known in DICTIONARY:
			distances.append(edit_distance(typo, known))
		if DICTIONARY[distances.find(distances.min())] == word:
			corrected += 1
	return [corrected, vowels]
