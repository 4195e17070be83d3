const DT := 1.0 / 60.0
const GRAVITY := 4.0
const STIFFNESS := 12.0


class Kite:
	var x: float
	var y: float
	var length: float
	var vx := 0.0
	var vy := 0.0

	func _init(p_x: float, p_y: float, p_length: float) -> void:
		x = p_x
		y = p_y
		length = p_length

	func update(breeze: float) -> void:
		var ax := (breeze - vx) * 0.9
		var ay := absf(breeze - vx) * 1.1 - GRAVITY - vy * 0.8
		var distance := sqrt(x * x + y * y)
		if distance > length:
			var pull := STIFFNESS * (distance - length) / distance
			ax -= pull * x
			ay -= pull * y
		vx += ax * DT
		vy += ay * DT
		x += vx * DT
		y = maxf(0.0, y + vy * DT)


static func run(size: int) -> Array[int]:
	var kites: Array[Kite] = []
	for i in 16:
		kites.append(Kite.new(2.0 + i, 1.0 + i * 0.5, 15.0 + i * 2))
	for frame in size:
		var breeze := 8.0 + 3.0 * sin(frame * DT)
		for kite in kites:
			kite.update(breeze)
	var heights: Array[int] = []
	for kite in kites:
		heights.append(roundi(kite.y * 100))
	return heights
