## Flick a shooter into a ring of marbles and count the clicks and the marbles knocked out.

const DIAMETER := 1.0
const FRICTION := 0.96
const DT := 0.05


class Marble:
	var x: float
	var y: float
	var vx: float
	var vy: float

	func _init(p_x: float, p_y: float, p_vx := 0.0, p_vy := 0.0) -> void:
		x = p_x
		y = p_y
		vx = p_vx
		vy = p_vy


static func collide(a: Marble, b: Marble) -> bool:
	var dx := b.x - a.x
	var dy := b.y - a.y
	var distance := sqrt(dx * dx + dy * dy)
	if distance >= DIAMETER or distance == 0.0:
		return false
	var nx := dx / distance
	var ny := dy / distance
	var closing := (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
	if closing <= 0.0:
		return false
	a.vx -= closing * nx
	a.vy -= closing * ny
	b.vx += closing * nx
	b.vy += closing * ny
	return true


static func run(size: int) -> Array[int]:
	var clicks := 0
	var knocked_out := 0
	var spread := 0.0
	for shot in size:
		var marbles: Array[Marble] = []
		for i in 6:
			marbles.append(Marble.new(i % 3 * 1.25 - 1.25, i / 3 * 1.25))
		marbles.append(Marble.new(0.0, -4.0, (shot % 11 - 5) * 0.7, 11.0 + shot % 4))
		var count := marbles.size()
		for _frame in 40:
			for marble in marbles:
				marble.x += marble.vx * DT
				marble.y += marble.vy * DT
				marble.vx *= FRICTION
				marble.vy *= FRICTION
			for i in count:
				var a := marbles[i]
				for j in range(i + 1, count):
					if collide(a, marbles[j]):
						clicks += 1
		for m in marbles:
			if m.x * m.x + m.y * m.y > 9.0:
				knocked_out += 1
			spread += absf(m.x)
	return [clicks, knocked_out, roundi(spread * 10)]
