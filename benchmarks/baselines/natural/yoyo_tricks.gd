static func throws(count: int) -> PackedInt32Array:
	var spins := PackedInt32Array()
	spins.resize(count)
	var state := 7
	for i in count:
		state = (state * 75 + 74) % 65537
		spins[i] = state % 100
	return spins


static func combos(spins: PackedInt32Array, weakest: int) -> Array[PackedInt32Array]:
	var found: Array[PackedInt32Array] = []
	var combo := PackedInt32Array()
	for spin in spins:
		if spin >= weakest:
			combo.append(spin)
		elif not combo.is_empty():
			found.append(combo)
			combo = PackedInt32Array()
	if not combo.is_empty():
		found.append(combo)
	return found


static func marks(combo: PackedInt32Array) -> int:
	var score := 0
	for i in combo.size():
		score += combo[i] / 10 * (i + 1)
	if combo.size() >= 5:
		score += 50
	return score


static func run(size: int) -> Array[int]:
	var total := 0
	var best := 0
	var performed := 0
	for combo in combos(throws(size), 25):
		var score := marks(combo)
		total += score
		best = maxi(best, score)
		performed += 1
	return [total, best, performed]
