enum House { RED, BLUE, GREEN, GOLD }
enum Outcome { FINISHED, FELL, FALSE_START }

const AWARDS: Array[int] = [5, 3, 1]


class Entry:
	var lane: int
	var house: House
	var outcome: Outcome
	var time: int

	func _init(p_lane: int, p_house: House, p_outcome: Outcome, p_time: int) -> void:
		lane = p_lane
		house = p_house
		outcome = p_outcome
		time = p_time


static func race(heat: int, lane: int) -> Entry:
	var luck := (heat * 73 + lane * 41 + heat * lane) % 97
	var outcome := Outcome.FINISHED
	if luck < 10:
		outcome = Outcome.FELL
	elif luck < 15:
		outcome = Outcome.FALSE_START
	return Entry.new(lane, ((heat + lane) % 4) as House, outcome, 900 + luck * 12 + lane)


static func run(size: int) -> Array[String]:
	var points: Array[int] = [0, 0, 0, 0]
	for heat in size:
		var finishers: Array[Entry] = []
		var bravest: Entry = null
		for lane in 12:
			var entry := race(heat, lane)
			if entry.outcome == Outcome.FINISHED:
				finishers.append(entry)
			elif entry.outcome == Outcome.FELL and (bravest == null or entry.time > bravest.time):
				bravest = entry
		finishers.sort_custom(func(a: Entry, b: Entry) -> bool: return a.time < b.time)
		for place in mini(AWARDS.size(), finishers.size()):
			points[finishers[place].house] += AWARDS[place]
		if bravest != null:
			points[bravest.house] += 1
	var table := House.values()
	table.sort_custom(
		func(a: int, b: int) -> bool: return points[a] > points[b] if points[a] != points[b] else a < b
	)
	var lines: Array[String] = []
	for house: int in table:
		lines.append("%s %d" % [House.find_key(house), points[house]])
	return lines
