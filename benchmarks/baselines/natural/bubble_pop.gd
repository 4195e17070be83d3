## Blow bubbles that burst on a timer, the big ones splitting in two.


class BubbleSky:
	## A min-heap of (burst time, serial, radius).
	var bubbles: Array[Vector3i] = []
	var blown := 0

	func blow(now: int, radius: int) -> void:
		blown += 1
		var lifetime := 5 + (blown * 37 + radius) % 40
		var bubble := Vector3i(now + lifetime, blown, radius)
		var i := bubbles.size()
		bubbles.append(bubble)
		while i > 0:
			var parent := (i - 1) >> 1
			if bubbles[parent] <= bubble:
				break
			bubbles[i] = bubbles[parent]
			i = parent
		bubbles[i] = bubble

	func pop() -> Vector3i:
		var top := bubbles[0]
		var last: Vector3i = bubbles.pop_back()
		var count := bubbles.size()
		if count == 0:
			return top
		var i := 0
		var child := 1
		while child < count:
			if child + 1 < count and bubbles[child + 1] < bubbles[child]:
				child += 1
			if last <= bubbles[child]:
				break
			bubbles[i] = bubbles[child]
			i = child
			child = 2 * i + 1
		bubbles[i] = last
		return top


static func run(size: int) -> Array[int]:
	var sky := BubbleSky.new()
	var checksum := 0
	for now in size:
		sky.blow(now, 1 + now * 5 % 9)
		while not sky.bubbles.is_empty() and sky.bubbles[0].x <= now:
			var bubble := sky.pop()
			checksum = (checksum * 31 + bubble.y) % 1_000_003
			if bubble.z > 6:
				sky.blow(now, bubble.z / 2)
				sky.blow(now, bubble.z / 3)
	return [sky.blown, sky.bubbles.size(), checksum]
