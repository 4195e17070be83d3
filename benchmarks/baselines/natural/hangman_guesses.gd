enum Verdict { ACCEPTED, NOT_A_LETTER, ALREADY_TRIED, HANGED }

const WORDS: Array[String] = ["giraffe", "rainbow", "pirate", "teapot", "snail", "trampoline"]
const CALLS := "eta3oinesr?hlapgbfwtm"


class Hangman:
	var missing: Dictionary[String, bool] = {}
	var tried: Dictionary[String, bool] = {}
	var lives := 9

	func _init(word: String) -> void:
		for letter in word:
			missing[letter] = true

	func guess(letter: String) -> Verdict:
		if letter < "a" or letter > "z":
			return Verdict.NOT_A_LETTER
		if tried.has(letter):
			return Verdict.ALREADY_TRIED
		tried[letter] = true
		if missing.erase(letter):
			return Verdict.ACCEPTED
		lives -= 1
		return Verdict.HANGED if lives == 0 else Verdict.ACCEPTED


static func run(size: int) -> Array[int]:
	var won := 0
	var lost := 0
	var repeats := 0
	var nonsense := 0
	for number in size:
		var game := Hangman.new(WORDS[number % WORDS.size()])
		var position := number
		while not game.missing.is_empty():
			position += 1
			var verdict := game.guess(CALLS[position % CALLS.length()])
			if verdict == Verdict.ALREADY_TRIED:
				repeats += 1
			elif verdict == Verdict.NOT_A_LETTER:
				nonsense += 1
			elif verdict == Verdict.HANGED:
				lost += 1
				break
		if game.missing.is_empty():
			won += 1
	return [won, lost, repeats, nonsense]
