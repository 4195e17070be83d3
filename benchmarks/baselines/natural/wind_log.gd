const WINDOW := 12


static func run(size: int) -> Array[int]:
	var recent: Array[int] = []
	var gusts: Array[Vector2i] = []
	var reefed := 0
	var peaks := 0
	for minute in size:
		var knots := (minute * minute + minute * 3) % 31 + minute / 50 % 8
		recent.append(knots)
		if recent.size() > WINDOW:
			recent.pop_front()
		while not gusts.is_empty() and gusts[-1].y <= knots:
			gusts.pop_back()
		gusts.append(Vector2i(minute, knots))
		if gusts[0].x <= minute - WINDOW:
			gusts.pop_front()
		peaks += gusts[0].y
		if minute % 5 == 0:
			var total := 0
			for reading in recent:
				total += reading
			if total > 18 * recent.size():
				reefed += 1
	return [reefed, peaks, gusts.size()]
