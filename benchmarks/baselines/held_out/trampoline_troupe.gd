const GRAVITY := 10.0
const STIFFNESS := 900.0
const DT := 0.02


class Acrobat:
	var mass: float
	var height: float
	var speed := 0.0
	var peaks: Array[float] = []

	func _init(p_mass: float, p_height: float) -> void:
		mass = p_mass
		height = p_height

	func acceleration(push: float) -> float:
		var drag := 0.3 * (speed * speed)
		var force := -drag if speed > 0.0 else drag
		if height < 0.0:
			force -= STIFFNESS * height
			if speed > 0.0:
				force += push
		return force / mass - GRAVITY

	func step(dt: float, push: float) -> void:
		var before := speed
		speed += acceleration(push) * dt
		height += speed * dt
		if before > 0.0 and speed <= 0.0:
			peaks.append(height)
			if peaks.size() > 4:
				peaks.pop_front()

	func wobble() -> float:
		var total := 0.0
		for i in range(1, peaks.size()):
			var change := peaks[i] - peaks[i - 1]
			total += change * change
		return total


static func run(size: int) -> int:
	var troupe: Array[Acrobat] = []
	for i in 5:
		troupe.append(Acrobat.new(30 + 5 * i, 2 + i))
	var marks := 0
	for routine in size:
		for acrobat in troupe:
			for tick in 25:
				acrobat.step(DT, 60 + routine % 7 * 20)
			var recent := 0.0
			for peak: float in acrobat.peaks.slice(-2):
				recent += peak
			marks += int(recent * 10.0) - int(acrobat.wobble() * 10.0)
		troupe.append(troupe.pop_front())
	return marks
