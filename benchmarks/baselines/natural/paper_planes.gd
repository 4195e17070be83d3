# Scalars rather than Vector2, whose 32-bit floats would change the result.
const GRAVITY := 9.8
const STEP := 0.02


class PaperPlane:
	var lift: float
	var drag: float
	var x := 0.0
	var y := 0.0
	var vx := 0.0
	var vy := 0.0
	var throws: Array[float] = []

	func _init(p_lift: float, p_drag: float) -> void:
		lift = p_lift
		drag = p_drag

	func launch(height: float, forward: float, upward: float) -> void:
		x = 0.0
		y = height
		vx = forward
		vy = upward

	func glide() -> void:
		while y > 0.0:
			var speed := sqrt(vx * vx + vy * vy)
			var ax := -speed * (drag * vx + lift * vy)
			var ay := speed * (lift * vx - drag * vy) - GRAVITY
			vx += ax * STEP
			vy += ay * STEP
			x += vx * STEP
			y += vy * STEP
		throws.append(x)
		if throws.size() > 5:
			throws.pop_front()


static func run(size: int) -> Array[int]:
	var planes: Array[PaperPlane] = []
	var scores: Array[int] = []
	for i in 5:
		planes.append(PaperPlane.new(0.08 + 0.02 * i, 0.03 + 0.004 * i))
		scores.append(0)
	for throw in size:
		for i in planes.size():
			var plane := planes[i]
			plane.launch(2, 6 + throw % 5, throw % 3)
			plane.glide()
			scores[i] += int(plane.throws.max() * 100)
	return scores
