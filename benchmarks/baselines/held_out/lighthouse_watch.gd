const WINDOW = 16
const MAX_WARNINGS = 4


class WaveGauge:
	var recent: Array[int] = []
	var crests: Array[Vector2i] = []

	func record(tick: int, height: int) -> void:
		recent.append(height)
		if recent.size() > WINDOW:
			recent.pop_front()
		while not crests.is_empty() and crests[-1].y <= height:
			crests.pop_back()
		crests.append(Vector2i(tick, height))
		if crests[0].x <= tick - WINDOW:
			crests.pop_front()

	func highest() -> int:
		return crests[0].y

	func average() -> int:
		var total := 0
		for height in recent:
			total += height
		return total / recent.size()


static func run(size: int) -> Array:
	var gauge := WaveGauge.new()
	var lenses: Array[String] = ["white", "red", "green", "amber", "blue"]
	var warnings: Array[String] = []
	var crest_total := 0
	for tick in size:
		gauge.record(tick, tick * tick % 53 + tick / 9 % 20)
		crest_total += gauge.highest()
		var stormy := gauge.average() > 40
		if stormy:
			lenses.push_back(lenses.pop_front())
		else:
			lenses.push_front(lenses.pop_back())
		if stormy and lenses[0] == "red":
			warnings.append("big waves at %d" % tick)
			if warnings.size() > MAX_WARNINGS:
				warnings.pop_front()
	var result: Array = [crest_total]
	result.append_array(lenses)
	result.append_array(warnings)
	return result
