const GRAVITY = 9.75
const BOX = 100.0


class Ball:
	var x: float
	var y: float
	var vx: float
	var vy := 0.0
	var radius := 2.0

	func _init(start_x: float, start_y: float, speed: float) -> void:
		x = start_x
		y = start_y
		vx = speed

	func energy() -> float:
		return 0.5 * (vx * vx + vy * vy)

	func move(dt: float) -> void:
		vy += GRAVITY * dt
		x += vx * dt
		y += vy * dt
		if x < 0.0 or x > BOX:
			vx = -vx
		if y > BOX:
			y = BOX
			vy = -absf(vy) * 0.875


static func distance(a: Ball, b: Ball) -> float:
	var dx := a.x - b.x
	var dy := a.y - b.y
	return sqrt(dx * dx + dy * dy)


static func run(size: int) -> Array[int]:
	var balls: Array[Ball] = []
	for i in 24:
		balls.append(Ball.new(i * 4, i * 37 % 50, i % 7 - 3))
	var collisions := 0
	var peak := 0.0
	for tick in size:
		for ball in balls:
			ball.move(0.0625)
		for i in balls.size():
			var a := balls[i]
			for j in range(i + 1, balls.size()):
				var b := balls[j]
				if distance(a, b) < a.radius + b.radius:
					var held := a.vx
					a.vx = b.vx
					b.vx = held
					collisions += 1
		var energy := 0.0
		for ball in balls:
			energy += ball.energy()
		peak = maxf(peak, energy)
	return [collisions, roundi(peak)]
