## Run a playground of rock, paper, scissors in which children copy the neighbours who beat them.

const SIDE := 16
const OFFSETS: Array[Vector2i] = [
	Vector2i(-1, -1), Vector2i(0, -1), Vector2i(1, -1), Vector2i(-1, 0),
	Vector2i(1, 0), Vector2i(-1, 1), Vector2i(0, 1), Vector2i(1, 1),
]


static func count_around(hands: Array[PackedInt32Array], x: int, y: int, hand: int) -> int:
	var count := 0
	for offset in OFFSETS:
		if hands[posmod(y + offset.y, SIDE)][posmod(x + offset.x, SIDE)] == hand:
			count += 1
	return count


static func play_round(hands: Array[PackedInt32Array]) -> Array[PackedInt32Array]:
	var result: Array[PackedInt32Array] = []
	for y in SIDE:
		var row := hands[y].duplicate()
		for x in SIDE:
			var winner := (row[x] + 1) % 3
			if count_around(hands, x, y, winner) >= 3:
				row[x] = winner
		result.append(row)
	return result


static func run(size: int) -> Array[int]:
	var hands: Array[PackedInt32Array] = []
	for y in SIDE:
		var row := PackedInt32Array()
		for x in SIDE:
			row.append((x * x * 7 + y * 13 + x * y) / 5 % 3)
		hands.append(row)
	var totals: Array[int] = [0, 0, 0]
	for _round in size:
		hands = play_round(hands)
		for row in hands:
			for hand in row:
				totals[hand] += 1
	return totals
