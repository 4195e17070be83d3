const STEP := 1.0 / 30.0
const SLOPE := 1.5


# Scalars rather than Vector2, whose 32-bit floats would change the result.
class Top:
	var x: float
	var y: float
	var vx: float
	var vy: float
	var radius: float
	var knocks := 0

	func _init(p_x: float, p_y: float, p_vx: float, p_vy: float, p_radius: float) -> void:
		x = p_x
		y = p_y
		vx = p_vx
		vy = p_vy
		radius = p_radius

	func energy() -> float:
		return 0.5 * (vx * vx + vy * vy)

	func glide(dt: float) -> void:
		vx -= SLOPE * x * dt
		vy -= SLOPE * y * dt
		x += vx * dt
		y += vy * dt


static func knock(a: Top, b: Top) -> void:
	var dx := b.x - a.x
	var dy := b.y - a.y
	var reach := a.radius + b.radius
	if dx * dx + dy * dy >= reach * reach:
		return
	if (b.vx - a.vx) * dx + (b.vy - a.vy) * dy < 0.0:
		var old_vx := a.vx
		var old_vy := a.vy
		a.vx = b.vx
		a.vy = b.vy
		b.vx = old_vx
		b.vy = old_vy
		a.knocks += 1
		b.knocks += 1


static func run(size: int) -> Array[int]:
	var tops: Array[Top] = []
	for i in 8:
		tops.append(Top.new(i * 3 - 10, i * 5 % 7 - 3, i % 3 - 1, 4 - i, 1.0))
	for frame in size:
		for top in tops:
			top.glide(STEP)
		for i in tops.size():
			var top := tops[i]
			for j in range(i + 1, tops.size()):
				knock(top, tops[j])
	var result: Array[int] = []
	var energy := 0.0
	for top in tops:
		result.append(top.knocks)
		energy += top.energy()
	result.append(int(energy))
	return result
