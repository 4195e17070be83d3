const REACH := 1.2
const GLIDE := 0.96


# Plain floats: Vector2 is single precision, and the whip amplifies its rounding.
class Skater:
	var x: float
	var y: float
	var old_x: float
	var old_y: float

	func _init(p_x: float, p_y: float) -> void:
		x = p_x
		y = p_y
		old_x = p_x
		old_y = p_y

	func glide() -> void:
		var dx := x - old_x
		var dy := y - old_y
		old_x = x
		old_y = y
		x += dx * GLIDE
		y += dy * GLIDE

	func energy(mass: float) -> float:
		var dx := x - old_x
		var dy := y - old_y
		return 0.5 * mass * (dx * dx + dy * dy)


static func hold_hands(ahead: Skater, behind: Skater, grip: float) -> void:
	var dx := behind.x - ahead.x
	var dy := behind.y - ahead.y
	var gap := sqrt(dx * dx + dy * dy)
	if gap > REACH:
		var pull := grip * (gap - REACH) / gap
		behind.x -= dx * pull
		behind.y -= dy * pull


static func run(size: int) -> Array[int]:
	var chain: Array[Skater] = []
	for i in 10:
		chain.append(Skater.new(-i, 0.0))
	var leader := chain[0]
	var count := chain.size()
	var wildest := 0.0
	for tick in size:
		leader.x = tick * 0.1
		leader.y = 2.0 * sin(tick * 0.05)
		for i in range(1, count):
			chain[i].glide()
		for i in range(1, count):
			hold_hands(chain[i - 1], chain[i], 1.0)
		var energy := 0.0
		for i in range(count - 3, count):
			energy += chain[i].energy(30.0)
		wildest = maxf(wildest, energy)
	var result: Array[int] = [roundi(wildest * 100)]
	for skater in chain:
		result.append(roundi(skater.y * 100))
	return result
