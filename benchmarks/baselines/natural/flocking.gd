class Bird:
	var x: float
	var y: float
	var dx := 1.0
	var dy := 0.0

	func _init(start_x: float, start_y: float) -> void:
		x = start_x
		y = start_y

	func distance_to(other: Bird) -> float:
		var across := x - other.x
		var down := y - other.y
		return sqrt(across * across + down * down)


static func run(size: int) -> Array[int]:
	var birds: Array[Bird] = []
	for i in 20:
		birds.append(Bird.new(i * 13 % 60, i * 29 % 40))
	var meetings := 0
	for tick in size:
		for bird in birds:
			var near := 0
			var total_x := 0.0
			var total_y := 0.0
			for other in birds:
				if other != bird and bird.distance_to(other) < 15.3:
					near += 1
					total_x += other.x
					total_y += other.y
			meetings += near
			if near > 0:
				bird.dx += (total_x / near - bird.x) / 64
				bird.dy += (total_y / near - bird.y) / 64
			bird.dx = clampf(bird.dx, -2.0, 2.0)
			bird.dy = clampf(bird.dy, -2.0, 2.0)
		for bird in birds:
			bird.x = fposmod(bird.x + bird.dx, 60.0)
			bird.y = fposmod(bird.y + bird.dy, 40.0)
	return [meetings, int(birds[0].x)]
