const THINGS: Array[String] = ["shell", "seaweed", "pebble", "shell", "driftwood"]


class Tide:
	var wave: int
	var thing: String
	var weight: int

	func _init(start: int) -> void:
		wave = start

	func advance() -> void:
		wave = (wave * 75 + 74) % 65537
		thing = THINGS[wave % THINGS.size()]
		weight = wave % 9 + 1


static func next_shell(tide: Tide) -> int:
	tide.advance()
	while tide.thing != "shell" or tide.weight <= 1:
		tide.advance()
	return tide.weight


static func total(bucket: Array[int]) -> int:
	var sum := 0
	for weight in bucket:
		sum += weight
	return sum


static func run(size: int) -> Array[int]:
	var tide := Tide.new(7)
	var count := 0
	var fullest := 0
	var prizes := 0
	var weight := next_shell(tide)
	for i in size:
		var bucket: Array[int] = []
		while total(bucket) + weight <= 30:
			bucket.append(weight)
			weight = next_shell(tide)
		count += bucket.size()
		fullest = maxi(fullest, bucket.size())
		prizes += bucket.max()
	return [count, fullest, prizes]
