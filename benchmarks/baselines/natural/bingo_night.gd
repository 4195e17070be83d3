## Deal bingo cards, call every ball, and count daubs, lines and prizes.

const PRIZES: Array[String] = ["yo-yo", "kite", "whistle", "crayons"]


static func deal_card() -> Array[int]:
	var numbers: Array[int] = []
	numbers.assign(range(1, 41))
	numbers.shuffle()
	return numbers.slice(0, 16)


static func run(size: int) -> Array[int]:
	var daubs := 0
	var lines := 0
	var won: Dictionary[String, int] = {}
	for prize in PRIZES:
		won[prize] = 0
	for _game in size:
		var cards: Array[Array] = []
		var row_marks: Array[PackedInt32Array] = []
		for _i in 4:
			cards.append(deal_card())
			row_marks.append(PackedInt32Array([0, 0, 0, 0]))
		var balls := range(1, 41)
		balls.shuffle()
		for ball: int in balls:
			for i in cards.size():
				var at := cards[i].find(ball)
				if at < 0:
					continue
				var marks := row_marks[i]
				var row := at / 4
				marks[row] += 1
				daubs += 1
				if marks[row] == 4:
					lines += 1
					won[PRIZES.pick_random()] += 1
	var total := 0
	for count: int in won.values():
		total += count
	return [daubs, lines, total]
