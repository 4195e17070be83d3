const DT := 0.125
const DRAG := 0.9375


class Bowl:
	var position: Vector2
	var velocity: Vector2
	var radius := 1.0

	func _init(p_position: Vector2, p_velocity: Vector2) -> void:
		position = p_position
		velocity = p_velocity

	func roll(dt: float) -> void:
		position += velocity * dt
		velocity *= DRAG


static func knock(a: Bowl, b: Bowl) -> bool:
	var offset := b.position - a.position
	var reach := a.radius + b.radius
	if offset.length_squared() > reach * reach:
		return false
	if (b.velocity - a.velocity).dot(offset) >= 0.0:
		return false
	var held := a.velocity
	a.velocity = b.velocity
	b.velocity = held
	return true


static func play_end(end: int) -> int:
	var bowls: Array[Bowl] = []
	for i in 6:
		bowls.append(Bowl.new(Vector2(i * 3, 0), Vector2(3 - i + end % 3, 10 + (i * 2 + end) % 5)))
	var knocks := 0
	for tick in 30:
		for bowl in bowls:
			bowl.roll(DT)
		for i in bowls.size():
			var first := bowls[i]
			for j in range(i + 1, bowls.size()):
				if knock(first, bowls[j]):
					knocks += 1
	var nearest := INF
	for bowl in bowls:
		nearest = minf(nearest, bowl.position.distance_to(Vector2(8, 22)))
	return knocks * 100 + int(nearest * 10.0)


static func run(size: int) -> int:
	var total := 0
	for end in size:
		total += play_end(end)
	return total
