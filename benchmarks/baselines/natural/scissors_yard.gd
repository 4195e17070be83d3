const SIDE := 16
const SIGNS := 3
const THRESHOLD := 3


static func showing(yard: Array[PackedInt32Array], row: int, col: int, hand: int) -> int:
	var count := 0
	for dr in range(-1, 2):
		var line := yard[(row + dr + SIDE) % SIDE]
		for dc in range(-1, 2):
			if (dr != 0 or dc != 0) and line[(col + dc + SIDE) % SIDE] == hand:
				count += 1
	return count


static func next_sign(yard: Array[PackedInt32Array], row: int, col: int) -> int:
	var hand := yard[row][col]
	var stronger := (hand + 1) % SIGNS
	return stronger if showing(yard, row, col, stronger) >= THRESHOLD else hand


static func run(size: int) -> Array[int]:
	var yard: Array[PackedInt32Array] = []
	for r in SIDE:
		var line := PackedInt32Array()
		for c in SIDE:
			line.append((r * r + c * 5 + r * c / 3) % SIGNS)
		yard.append(line)
	var totals: Array[int] = [0, 0, 0]
	for step in size:
		var next: Array[PackedInt32Array] = []
		for r in SIDE:
			var line := PackedInt32Array()
			line.resize(SIDE)
			for c in SIDE:
				line[c] = next_sign(yard, r, c)
			next.append(line)
		yard = next
		for hand in SIGNS:
			for line in yard:
				totals[hand] += line.count(hand)
	return totals
