const GRAVITY = 9.8
const DRAG = 0.02


## Plain floats, because Vector2 is only 32-bit.
class Point:
	var x: float
	var y: float

	func _init(p_x: float, p_y: float) -> void:
		x = p_x
		y = p_y


static func jump(vx: float, vy: float, ramp: float, wind: float, dt := 0.05) -> Array[Point]:
	var x := 0.0
	var y := ramp
	var path: Array[Point] = [Point.new(x, y)]
	while y > 0.0:
		var drag := -DRAG * sqrt(vx * vx + vy * vy)
		x += vx * dt
		y += vy * dt
		vx += (wind + vx * drag) * dt
		vy += (-GRAVITY + vy * drag) * dt
		path.append(Point.new(x, y))
	return path


static func run(size: int) -> Array[int]:
	var farthest := 0.0
	var airborne := 0.0
	var heights: Array[int] = []
	for n in size:
		var path := jump(6 + n % 7, 4 + n % 5, 1 + n % 3, n % 4 - 2)
		for i in range(1, path.size()):
			var dx := path[i].x - path[i - 1].x
			var dy := path[i].y - path[i - 1].y
			airborne += sqrt(dx * dx + dy * dy)
		farthest = maxf(farthest, path[-1].x)
		var highest := -INF
		for i in range(0, path.size(), 2):
			highest = maxf(highest, path[i].y)
		heights.append(roundi(highest * 100))
	var result: Array[int] = [roundi(farthest * 100), roundi(airborne)]
	result.append_array(heights.slice(-5))
	return result
