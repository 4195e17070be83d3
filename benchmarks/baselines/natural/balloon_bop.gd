## Keep party balloons off the floor as they drift, slow down and bounce off the walls.

const DT := 1.0 / 60.0
const ROOM := 8.0


class Balloon:
	var x: float
	var y: float
	var drag: float
	var vx := 0.0
	var vy := 0.0
	var bops := 0

	func _init(p_x: float, p_y: float, p_drag: float) -> void:
		x = p_x
		y = p_y
		drag = p_drag

	func update(breeze: float) -> void:
		var speed := sqrt(vx * vx + vy * vy)
		vx += (breeze - drag * speed * vx) * DT
		vy += (-2.5 - drag * speed * vy) * DT
		x += vx * DT
		y += vy * DT
		if x < 0.0 or x > ROOM:
			x = clampf(x, 0.0, ROOM)
			vx *= -0.6

	func bop() -> void:
		var angle := deg_to_rad(60 + bops * 17 % 60)
		vx = 5.0 * cos(angle)
		vy = 5.0 * sin(angle)
		bops += 1


static func run(size: int) -> Array[int]:
	var balloons: Array[Balloon] = []
	for i in 20:
		balloons.append(Balloon.new(0.3 + i * 0.37, 1.5 + i % 4 * 0.4, 0.4 + i * 0.03))
	for frame in size:
		var breeze := 0.8 * sin(frame * DT)
		for balloon in balloons:
			balloon.update(breeze)
			if balloon.y < 1.0 and balloon.vy < 0.0:
				balloon.bop()
	var bops := 0
	var total_x := 0.0
	var highest := -INF
	for b in balloons:
		bops += b.bops
		total_x += b.x
		highest = maxf(highest, b.y)
	return [bops, roundi(total_x * 100), roundi(highest * 100)]
