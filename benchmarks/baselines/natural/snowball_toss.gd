const DT := 0.04
const GRAVITY := 9.8
const DRAG := 0.995


class Snowball:
	var x: float
	var y: float
	var vx: float
	var vy: float

	func _init(p_x: float, p_y: float, p_vx: float, p_vy: float) -> void:
		x = p_x
		y = p_y
		vx = p_vx
		vy = p_vy


class Snowman:
	var x: float
	var y: float
	var radius: float

	func _init(p_x: float, p_y: float, p_radius: float) -> void:
		x = p_x
		y = p_y
		radius = p_radius

	func hit_by(ball: Snowball) -> bool:
		var dx := ball.x - x
		var dy := ball.y - y
		return dx * dx + dy * dy < radius * radius


static func run(size: int) -> Array[int]:
	var snowman := Snowman.new(12.0, 1.0, 1.1)
	var balls: Array[Snowball] = []
	var hits := 0
	var landed := 0.0
	for frame in size:
		if frame % 2 == 0:
			var angle := deg_to_rad(25 + frame % 37)
			var speed := 9.0 + frame % 11 * 0.5
			balls.append(Snowball.new(0.0, 1.2, speed * cos(angle), speed * sin(angle)))
		var flying: Array[Snowball] = []
		for ball in balls:
			ball.vx *= DRAG
			ball.vy -= GRAVITY * DT
			ball.x += ball.vx * DT
			ball.y += ball.vy * DT
			if snowman.hit_by(ball):
				hits += 1
			elif ball.y <= 0.0:
				landed += ball.x
			else:
				flying.append(ball)
		balls = flying
	return [hits, roundi(landed), balls.size()]
