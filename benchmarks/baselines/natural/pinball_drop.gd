class Disc:
	var x: float
	var y: float
	var radius: float
	var vx: float
	var vy: float

	func _init(p_x: float, p_y: float, p_radius: float, p_vx := 0.0, p_vy := 0.0) -> void:
		x = p_x
		y = p_y
		radius = p_radius
		vx = p_vx
		vy = p_vy

	func move(gravity: float, dt: float) -> void:
		vy += gravity * dt
		x += vx * dt
		y += vy * dt

static func run(size: int) -> Array[int]:
	var bumpers: Array[Disc] = []
	for i in 8:
		bumpers.append(Disc.new(10 + i * 9, 15 + i % 3 * 12, 4.0))
	var hits := 0
	var depth := 0.0
	for shot in size:
		var ball := Disc.new(8 + shot % 60, 0.0, 1.0, shot % 7 - 3)
		var lit: Array[Disc] = bumpers.slice(shot % 3)
		for i in 50:
			ball.move(30.0, 0.05)
			for bumper in lit:
				var dx := ball.x - bumper.x
				var dy := ball.y - bumper.y
				var reach := ball.radius + bumper.radius
				if dx * dx + dy * dy < reach * reach:
					var distance := sqrt(dx * dx + dy * dy)
					ball.vx = 20.0 * dx / distance
					ball.vy = 20.0 * dy / distance
					hits += 1
		depth += ball.y
	return [hits, roundi(depth / 10.0)]
