const HILLS := 40
const MEMORY := 6


static func sight_lines() -> Array[PackedInt32Array]:
	var lines: Array[PackedInt32Array] = []
	for hill in HILLS:
		lines.append(PackedInt32Array([(hill + 1) % HILLS, (hill * 3 + 2) % HILLS, (hill + 29) % HILLS]))
	return lines


static func raise_alarm(lines: Array[PackedInt32Array], origin: int, fog: int) -> int:
	var lit: Array[bool] = []
	lit.resize(HILLS)
	lit[origin] = true
	var queue: Array[Vector2i] = [Vector2i(origin, 0)]
	var delay := 0
	while not queue.is_empty():
		var entry: Vector2i = queue.pop_front()
		var hill := entry.x
		var hour := entry.y
		delay += hour
		for other in lines[hill]:
			if not lit[other] and (hill + other + fog) % 5 != 0:
				lit[other] = true
				queue.append(Vector2i(other, hour + 1))
	return delay


@warning_ignore("integer_division")
static func run(size: int) -> int:
	var lines := sight_lines()
	var recent: Array[int] = []
	var unrest := 0
	for night in size:
		recent.append(raise_alarm(lines, night * 7 % HILLS, night / 3))
		if recent.size() > MEMORY:
			recent.pop_front()
		var sum := 0
		for delay in recent:
			sum += delay
		var worst: int = recent.max()
		unrest += sum / recent.size() + worst - recent[0]
	return unrest
