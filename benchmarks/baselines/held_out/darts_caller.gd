const MULTIPLIERS: Dictionary[String, int] = {"S": 1, "D": 2, "T": 3}
const CALLS: Array[String] = ["T20", "S5", "D16", "S19", "X4", "T7", "S1", "Dx", "S20", "D25", "T19", "S12", "D2"]
const START := 301
const BAD_CALL := -1


static func parse_call(text: String) -> int:
	var multiplier: int = MULTIPLIERS.get(text[0], 0)
	if multiplier == 0:
		return BAD_CALL
	var digits := text.substr(1)
	if not digits.is_valid_int():
		return BAD_CALL
	var number := digits.to_int()
	if number < 1 or number > 20:
		return BAD_CALL
	return multiplier * number


static func run(size: int) -> int:
	var remaining := START
	var legs := 0
	var bad_calls := 0
	var excess := 0
	var visits := 0
	for visit in size:
		var points := 0
		for dart in 3:
			var value := parse_call(CALLS[(visit * 4 + dart * 5) % CALLS.size()])
			if value == BAD_CALL:
				bad_calls += 1
			else:
				points += value
		if points > remaining:
			excess += points - remaining
		else:
			remaining -= points
		visits += 1
		if remaining < 10 or visits == 12:
			legs += 1
			remaining = START
			visits = 0
	return legs * 1000 + bad_calls * 7 + excess + remaining
