const BAR_LENGTH = 4


class Pattern:
	var hits: int
	var steps: int
	var volume: int
	var bucket := 0

	func _init(p_hits: int, p_steps: int, p_volume: int) -> void:
		hits = p_hits
		steps = p_steps
		volume = p_volume

	func next_beat() -> int:
		bucket += hits
		if bucket >= steps:
			bucket -= steps
			return volume
		return 0


static func run(size: int) -> Array[int]:
	var low := Pattern.new(3, 8, 40)
	var high := Pattern.new(5, 13, 25)
	var total := 0
	var loud_bars := 0
	var peak := 0
	var echo := 0
	var bar: Array[int] = []
	for i in size:
		echo = low.next_beat() + high.next_beat() + echo / 2
		bar.append(echo)
		if bar.size() < BAR_LENGTH:
			continue
		var loudness := 0
		for beat in bar:
			loudness += beat
		total += loudness
		peak = maxi(peak, bar.max())
		if loudness > 200:
			loud_bars += 1
		bar.clear()
	return [total, loud_bars, peak]
