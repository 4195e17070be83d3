const PINS := 9


class Bowler:
	var state: int

	func _init(p_seed: int) -> void:
		state = p_seed

	func next_throw() -> int:
		state = (state * 1103515245 + 12345) % 2147483648
		return state >> 16

	func next_frame() -> Vector2i:
		var first := next_throw() % (PINS + 1)
		if first == PINS:
			return Vector2i(first, 0)
		return Vector2i(first, next_throw() % (PINS - first + 1))


static func run(size: int) -> Array[int]:
	var total := 0
	var best := 0
	for game in size:
		var bowler := Bowler.new(game)
		var score := 0
		var bonus := false
		for i in 10:
			var frame := bowler.next_frame()
			score += frame.x + frame.y
			if bonus:
				score += frame.x
			bonus = frame.x + frame.y == PINS
		total += score
		best = maxi(best, score)
	return [total, best]
