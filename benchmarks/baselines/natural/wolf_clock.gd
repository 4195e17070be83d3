const NAMED_HOURS: Dictionary[String, int] = {"noon": 12, "midnight": 12, "teatime": 4, "bedtime": 8}
const CALLS: Array[String] = [
	"3", "11", "noon", "7", "banana", "15", "teatime", "1", "dinner", "9", "0", "5", "bedtime"
]
const YARD := 45
const DINNER_TIME := -1
const MUDDLE := -2


static func steps_for(answer: String) -> int:
	if answer == "dinner":
		return DINNER_TIME
	var hour: int = answer.to_int() if answer.is_valid_int() else NAMED_HOURS.get(answer, MUDDLE)
	if hour < 1 or hour > 12:
		return MUDDLE
	return hour


static func run(size: int) -> String:
	var position := 0
	var wins := 0
	var chases := 0
	var muddles := 0
	for turn in size:
		var steps := steps_for(CALLS[(turn * 5 + turn / 7) % CALLS.size()])
		if steps == DINNER_TIME:
			chases += 1
			position = 0
		elif steps == MUDDLE:
			muddles += 1
		else:
			position += steps
		if position >= YARD:
			wins += 1
			position = 0
	return "%d wins, %d chases, %d muddles" % [wins, chases, muddles]
