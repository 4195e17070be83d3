const LENGTH = 25.0
const WIDTH = 12.0


class Ring:
	var x: float
	var y: float
	var vx: float
	var vy: float
	var radius: float

	func _init(p_x: float, p_y: float, p_vx: float, p_vy: float, p_radius := 1.0) -> void:
		x = p_x
		y = p_y
		vx = p_vx
		vy = p_vy
		radius = p_radius

	func drift(dt: float) -> void:
		x += vx * dt
		y += vy * dt
		if x < radius:
			vx = absf(vx)
		elif x > LENGTH - radius:
			vx = -absf(vx)
		if y < radius:
			vy = absf(vy)
		elif y > WIDTH - radius:
			vy = -absf(vy)


static func bump(a: Ring, b: Ring) -> bool:
	var dx := b.x - a.x
	var dy := b.y - a.y
	var reach := a.radius + b.radius
	if dx * dx + dy * dy > reach * reach:
		return false
	if (b.vx - a.vx) * dx + (b.vy - a.vy) * dy >= 0.0:
		return false
	var vx := a.vx
	var vy := a.vy
	a.vx = b.vx
	a.vy = b.vy
	b.vx = vx
	b.vy = vy
	return true


static func run(size: int) -> Array[int]:
	var rings: Array[Ring] = []
	for i in 10:
		rings.append(Ring.new(2 + i * 2, 2 + i * 3 % 8, i % 3 - 1.25, 2 - i % 5))
	rings.append(Ring.new(12, 6, 1, -1, 1.5))
	var bumps := 0
	for frame in size:
		for ring in rings:
			ring.drift(1.0 / 16.0)
		for i in rings.size():
			var ring := rings[i]
			for j in range(i + 1, rings.size()):
				if bump(ring, rings[j]):
					bumps += 1
	var result: Array[int] = [bumps]
	for ring in rings:
		result.append(roundi(ring.x * 1024))
	return result
