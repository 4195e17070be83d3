const DT := 0.02
const GRAVITY := 9.8
const DRAG := 0.03
const BUCKETS: Array[float] = [3.0, 4.5, 6.0, 7.5]


class Beanbag:
	var position: Vector2
	var velocity: Vector2
	var trail := PackedVector2Array()

	func _init(p_position: Vector2, p_velocity: Vector2) -> void:
		position = p_position
		velocity = p_velocity

	func fly(wind: float) -> void:
		var airflow := velocity - Vector2(wind, 0.0)
		velocity -= (airflow * (DRAG * airflow.length()) + Vector2(0.0, GRAVITY)) * DT
		position += velocity * DT
		trail.append(position)

	func drops_into(bucket: float) -> bool:
		var target := Vector2(bucket, 0.0)
		for point in trail.slice(-4):
			if point.distance_squared_to(target) < 0.4 * 0.4:
				return true
		return false


static func run(size: int) -> Array[int]:
	var hits: Array[int] = []
	hits.resize(BUCKETS.size())
	var total := 0.0
	for throw in size:
		var bag := Beanbag.new(Vector2(0, 1), Vector2(3 + throw % 13 * 0.35, 3 + throw % 4))
		while bag.position.y > 0.0:
			bag.fly(throw % 3 - 1)
		total += bag.position.x
		for i in BUCKETS.size():
			if bag.drops_into(BUCKETS[i]):
				hits[i] += 1
	hits.append(roundi(total * 10))
	return hits
