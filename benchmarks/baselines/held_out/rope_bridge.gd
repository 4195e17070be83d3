const PLANKS = 14
const GRAVITY = 10.0
const DT = 1.0 / 30.0


class Plank:
	var x: float
	var y: float
	var vx := 0.0
	var vy := 0.0

	func _init(p_x: float, p_y: float) -> void:
		x = p_x
		y = p_y

	func push(fx: float, fy: float) -> void:
		vx += fx * DT
		vy += fy * DT


static func pull(a: Plank, b: Plank, rest: float, stiffness: float) -> float:
	var dx := b.x - a.x
	var dy := b.y - a.y
	var length := sqrt(dx * dx + dy * dy)
	var tension := maxf(0.0, length - rest) * stiffness
	var fx := tension * dx / length
	var fy := tension * dy / length
	a.push(fx, fy)
	b.push(-fx, -fy)
	return tension


static func run(size: int) -> Array[int]:
	var planks: Array[Plank] = []
	for i in PLANKS:
		planks.append(Plank.new(i * 2, 0.0))
	var strain := 0.0
	var lowest := 0.0
	for frame in size:
		for i in PLANKS - 1:
			strain = maxf(strain, pull(planks[i], planks[i + 1], 2.0, 120.0))
		planks[1 + frame / 20 % (PLANKS - 2)].push(0.0, 25.0)
		for i in range(1, PLANKS - 1):
			var plank := planks[i]
			plank.push(0.0, GRAVITY)
			plank.vx *= 0.96
			plank.vy *= 0.96
			plank.x += plank.vx * DT
			plank.y += plank.vy * DT
			lowest = maxf(lowest, plank.y)
	var result: Array[int] = [roundi(strain), roundi(lowest * 100.0)]
	for i in range(1, PLANKS - 1):
		result.append(roundi(planks[i].y * 100.0))
	return result
