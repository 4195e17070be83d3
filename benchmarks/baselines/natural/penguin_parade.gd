enum Phase { GOING, WAITING, RETURNING }


class Penguin:
	var x := 0
	var fish := 0
	var phase := Phase.GOING
	var hole := 0
	var frames_left := 0

	func start(p_hole: int) -> void:
		hole = p_hole
		phase = Phase.GOING

	func travel(target: int, speed: int) -> bool:
		if x == target:
			return false
		x += clampi(target - x, -speed, speed)
		return true

	## Returns this frame's pose, or "" once the routine is over.
	func act() -> String:
		if phase == Phase.GOING:
			if travel(hole, 1):
				return "waddle"
			phase = Phase.WAITING
			frames_left = 2 + fish % 3
		if phase == Phase.WAITING:
			if frames_left > 0:
				frames_left -= 1
				return "stand"
			fish += 1
			phase = Phase.RETURNING
			return "gulp"
		return "slide" if travel(0, 4) else ""


static func run(size: int) -> Array[int]:
	var penguins: Array[Penguin] = []
	for i in 10:
		var penguin := Penguin.new()
		penguin.start(5 + i)
		penguins.append(penguin)
	var poses: Dictionary[String, int] = {"stand": 0, "waddle": 0, "gulp": 0, "slide": 0}
	for frame in size:
		for i in penguins.size():
			var penguin := penguins[i]
			var pose := penguin.act()
			if pose.is_empty():
				penguin.start(4 + (frame + i) % 13)
			else:
				poses[pose] += 1
	var result: Array[int] = []
	result.assign(poses.values())
	for penguin in penguins:
		result.append(penguin.fish)
	return result
