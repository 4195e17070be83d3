const DT := 0.01
const SPACING := 0.5
const STIFFNESS := 300.0


# Scalars rather than Vector2, whose 32-bit floats would change the result.
class Knot:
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

	func drift() -> void:
		vx *= 0.98
		vy *= 0.98
		x += vx * DT
		y += vy * DT


static func tighten(rope: Array[Knot]) -> void:
	for i in rope.size() - 1:
		var left := rope[i]
		var right := rope[i + 1]
		var dx := right.x - left.x
		var dy := right.y - left.y
		var length := sqrt(dx * dx + dy * dy)
		var tension := STIFFNESS * (length - SPACING) / length
		left.push(tension * dx, tension * dy)
		right.push(-tension * dx, -tension * dy)


static func run(size: int) -> Array[int]:
	var rope: Array[Knot] = []
	for i in 12:
		rope.append(Knot.new(i * SPACING, 1.0))
	for frame in size:
		var heave := 60.0 if frame / 50 % 2 == 1 else 40.0
		rope[0].push(-heave, 0.0)
		rope[-1].push(100.0 - heave, 0.0)
		tighten(rope)
		for i in range(1, rope.size() - 1):
			rope[i].push(0.0, -2.0)
		rope[0].vy = 0.0
		rope[-1].vy = 0.0
		for knot in rope:
			knot.drift()
	var result: Array[int] = []
	for knot in rope:
		result.append(roundi((knot.x + knot.y) * 100.0))
	return result
