const SEATS := 6
const LONGEST_LINE := 30
const RECENT := 8


class Rider:
	var joined: int
	var tokens: int

	func _init(p_joined: int, p_tokens: int) -> void:
		joined = p_joined
		tokens = p_tokens


@warning_ignore("integer_division")
static func run(size: int) -> Array[int]:
	var line: Array[Rider] = []
	var recent: Array[int] = []
	var rides := 0
	var turned_away := 0
	var signs := 0
	for minute in size:
		for i in minute * 7 % 5:
			if line.size() >= LONGEST_LINE:
				turned_away += 1
			elif (minute + i) % 9 == 0:
				line.push_front(Rider.new(minute, 1))
			else:
				line.append(Rider.new(minute, 1 + (minute + i) % 4))
		if minute % 3 != 0:
			for seat in mini(SEATS, line.size()):
				var rider: Rider = line.pop_front()
				recent.append(minute - rider.joined)
				if recent.size() > RECENT:
					recent.pop_front()
				rides += 1
				rider.tokens -= 1
				if rider.tokens > 0:
					rider.joined = minute
					line.append(rider)
		if not recent.is_empty():
			var waited := 0
			for wait in recent:
				waited += wait
			signs += waited / recent.size()
	return [rides, turned_away, signs]
