const FIELD := 60
const RUNNERS: Array[Vector2i] = [Vector2i(1, 29), Vector2i(2, 13), Vector2i(3, 7), Vector2i(4, 5)]


static func lights(spells: int) -> Array[bool]:
	var signals: Array[bool] = []
	for spell in spells:
		for i in 2 + spell * 7 % 5:
			signals.append(true)
		for i in 1 + spell % 3:
			signals.append(false)
	return signals


static func count_tags(signals: Array[bool], pace: int, clumsiness: int) -> int:
	var tags := 0
	var position := 0
	var was_green := false
	for tick in signals.size():
		var green := signals[tick]
		if green:
			position += pace
		elif was_green and tick % clumsiness == 0:
			position = 0
		was_green = green
		if position >= FIELD:
			tags += 1
			position = 0
	return tags


static func run(size: int) -> Array[int]:
	var tags: Array[int] = []
	for runner in RUNNERS:
		tags.append(count_tags(lights(size), runner.x, runner.y))
	return tags
