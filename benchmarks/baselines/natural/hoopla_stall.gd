const FOOT_FAULT := -1
const MISSED := -2


class Stall:
	var rings: Array[int] = []
	var last_gap := 0

	func _init(pegs: int) -> void:
		rings.resize(pegs)

	## Returns the peg, or MISSED with last_gap set.
	func peg_at(distance: int) -> int:
		var peg := distance / 10
		var gap := distance % 10
		if peg >= rings.size():
			last_gap = distance - 10 * (rings.size() - 1)
			return MISSED
		if gap > 7:
			last_gap = gap
			return MISSED
		return peg

	## Returns the points, FOOT_FAULT or MISSED.
	func throw(toes: int, distance: int) -> int:
		if toes > 17:
			return FOOT_FAULT
		var peg := peg_at(distance)
		if peg == MISSED:
			return MISSED
		rings[peg] += 1
		return (peg + 1) * 5


static func run(size: int) -> Array[int]:
	var stall := Stall.new(8)
	var score := 0
	var faults := 0
	var total_gap := 0
	for turn in size:
		var points := stall.throw(turn * 7 % 20, turn * 31 % 89)
		if points == FOOT_FAULT:
			faults += 1
		elif points == MISSED:
			total_gap += stall.last_gap
		else:
			score += points
	var result: Array[int] = [score, faults, total_gap]
	result.append_array(stall.rings)
	return result
