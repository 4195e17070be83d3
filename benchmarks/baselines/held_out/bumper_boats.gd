const POND = 30.0


class Boat:
	var x: float
	var y: float
	var vx: float
	var vy: float
	var radius := 2.0

	func _init(p_x: float, p_y: float, p_vx: float, p_vy: float) -> void:
		x = p_x
		y = p_y
		vx = p_vx
		vy = p_vy

	func drift(dt: float) -> void:
		x += vx * dt
		y += vy * dt
		var limit := POND - radius
		if x * x + y * y > limit * limit and x * vx + y * vy > 0.0:
			var old_vx := vx
			vx = -vy
			vy = old_vx


static func bump(a: Boat, b: Boat) -> bool:
	var dx := b.x - a.x
	var dy := b.y - a.y
	var reach := a.radius + b.radius
	if dx * dx + dy * dy > reach * reach:
		return false
	if dx * (b.vx - a.vx) + dy * (b.vy - a.vy) >= 0.0:
		return false
	var vx := a.vx
	var vy := a.vy
	a.vx = b.vx
	a.vy = b.vy
	b.vx = vx
	b.vy = vy
	return true


static func run(size: int) -> Array[int]:
	var boats: Array[Boat] = []
	for i in 9:
		boats.append(Boat.new(i * 5 - 20, i * 7 % 20 - 10, i % 3 * 4 - 3, 5 - i))
	var bumps := 0
	for frame in size:
		for boat in boats:
			boat.drift(0.125)
		for i in boats.size():
			var boat := boats[i]
			for j in range(i + 1, boats.size()):
				if bump(boat, boats[j]):
					bumps += 1
	var energy := 0.0
	for boat in boats:
		energy += boat.vx * boat.vx + boat.vy * boat.vy
	energy /= 2.0
	var result: Array[int] = [bumps, roundi(energy * 10.0)]
	for boat in boats:
		result.append(roundi(boat.x * 8.0))
	return result
