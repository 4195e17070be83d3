## Time a child's jumps against an endlessly turning rope and score the streaks.


class Rope:
	var clock := 0
	var period := 60

	func next_beat() -> int:
		clock += period
		period = period - 1 if period > 35 else 60
		return clock


static func next_streak(rope: Rope, slack: int) -> int:
	var length := 0
	while true:
		var error := absi(rope.next_beat() * 37 % 101 - 50)
		if error <= slack:
			length += 1
		elif length > 0:
			break
	return length


static func run(size: int) -> Array[int]:
	var rope := Rope.new()
	var jumps := 0
	var longest := 0
	var stars := 0
	for _i in size:
		var length := next_streak(rope, 42)
		jumps += length
		longest = maxi(longest, length)
		stars += length / 5
	return [jumps, longest, stars]
