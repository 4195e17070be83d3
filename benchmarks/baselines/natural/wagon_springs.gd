const DT := 0.02

class Wagon:
	var position: float
	var mass: float
	var speed := 0.0

	func _init(p_position: float, p_mass: float) -> void:
		position = p_position
		mass = p_mass

	func push(force: float) -> void:
		speed += force / mass * DT

static func run(size: int) -> Array[int]:
	var train: Array[Wagon] = []
	for i in 10:
		train.append(Wagon.new(-10 * i, 4 + i % 3))
	var strain := 0.0
	for tick in size:
		train[0].push(60.0 if tick % 400 < 300 else 10.0)
		for i in range(1, train.size()):
			var front := train[i - 1]
			var back := train[i]
			var stretch := front.position - back.position - 10.0
			var slip := front.speed - back.speed
			var tension := 40.0 * stretch + 6.0 * slip
			front.push(-tension)
			back.push(tension)
			strain += stretch * stretch
		for wagon in train:
			wagon.push(-0.05 * (wagon.speed * wagon.speed))
			wagon.position += wagon.speed * DT
	var energy := 0.0
	for wagon: Wagon in train.slice(-3):
		energy += 0.5 * wagon.mass * (wagon.speed * wagon.speed)
	return [roundi(train[0].position), roundi(strain / 10.0), roundi(energy)]
