# Scalars rather than Vector2, whose 32-bit floats would change the result.
const TRAY := 20
const DT := 0.05


class Car:
	var x: float
	var y: float
	var vx: float
	var vy: float
	var radius := 1.0
	var bumps := 0

	func _init(p_x: float, p_y: float, p_vx: float, p_vy: float) -> void:
		x = p_x
		y = p_y
		vx = p_vx
		vy = p_vy

	func drive(dt: float) -> void:
		x += vx * dt
		y += vy * dt
		if (x < 0.0 and vx < 0.0) or (x > TRAY and vx > 0.0):
			vx = -vx
		if (y < 0.0 and vy < 0.0) or (y > TRAY and vy > 0.0):
			vy = -vy

	func speed() -> float:
		return sqrt(vx * vx + vy * vy)


static func collide(a: Car, b: Car) -> void:
	var dx := b.x - a.x
	var dy := b.y - a.y
	var reach := a.radius + b.radius
	if dx * dx + dy * dy >= reach * reach:
		return
	if dx * (b.vx - a.vx) + dy * (b.vy - a.vy) < 0.0:
		var old_vx := a.vx
		var old_vy := a.vy
		a.vx = b.vx
		a.vy = b.vy
		b.vx = old_vx
		b.vy = old_vy
		a.bumps += 1
		b.bumps += 1


static func run(size: int) -> Array[int]:
	var cars: Array[Car] = []
	for i in 10:
		cars.append(Car.new(2 * i, i * 7 % TRAY, 1.3 + i * 0.37, 2.9 - i * 0.71))
	for frame in size:
		for i in cars.size():
			var car := cars[i]
			car.drive(DT)
			for j in range(i + 1, cars.size()):
				collide(car, cars[j])
	var result: Array[int] = []
	for car in cars:
		result.append(car.bumps)
	for i in 3:
		result.append(int(cars[i].speed() * 100))
	return result
