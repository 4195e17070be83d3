const COLUMNS := "ABCDEFGH"
const SIDE := 8
const INVALID := -1

enum Shot { MISS, HIT, REPEATED }


class Board:
	var called: Array[bool] = []

	func _init() -> void:
		called.resize(SIDE * SIDE)

	func fire(square: int) -> Shot:
		if called[square]:
			return Shot.REPEATED
		called[square] = true
		return Shot.HIT if square % 5 == 2 else Shot.MISS


static func parse(text: String) -> int:
	var column := COLUMNS.find(text[0])
	if column < 0:
		return INVALID
	var digits := text.substr(1)
	if not digits.is_valid_int():
		return INVALID
	var row := digits.to_int()
	if row < 1 or row > SIDE:
		return INVALID
	return (row - 1) * SIDE + column


static func run(size: int) -> String:
	var calls: Array[String] = []
	for letter in "ABCDEFGHJ":
		for row in "123456789x":
			calls.append(letter + row)
	var hits := 0
	var nonsense := 0
	var repeats := 0
	for game in size:
		var board := Board.new()
		for shot in 40:
			var square := parse(calls[(game * 7 + shot * 13 + shot * shot / 9) % calls.size()])
			if square == INVALID:
				nonsense += 1
				continue
			var outcome := board.fire(square)
			if outcome == Shot.HIT:
				hits += 1
			elif outcome == Shot.REPEATED:
				repeats += 1
	return "%d hits, %d nonsense, %d repeats" % [hits, nonsense, repeats]
