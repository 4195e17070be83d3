enum Rank { FRESH, SEASONED, CHAMPION }


class Conker:
	var owner: String
	var hardness: int
	var points := 0
	var rank := Rank.FRESH

	func _init(p_owner: String, p_hardness: int) -> void:
		owner = p_owner
		hardness = p_hardness


static func ahead(a: Conker, b: Conker) -> bool:
	if a.points != b.points:
		return a.points > b.points
	return a.owner < b.owner


@warning_ignore("integer_division")
static func run(size: int) -> Array[int]:
	var conkers: Array[Conker] = []
	for i in 24:
		conkers.append(Conker.new("kid%d" % i, 10 + i * 13 % 29))
	var score := 0
	var promoted := 0
	for week in size:
		var table: Array[Conker] = []
		for i in conkers.size():
			var conker := conkers[i]
			conker.points = conker.points / 2 + (conker.hardness * (week + i)) % 17
			if (conker.hardness + week) % 5 != 0:
				table.append(conker)
		table.sort_custom(ahead)
		for i in 3:
			var conker := table[i]
			if conker.rank < Rank.CHAMPION:
				conker.rank = (conker.rank + 1) as Rank
				promoted += 1
		table[-1].rank = Rank.FRESH
		var favourite := table[0]
		for c in table:
			if c.rank > favourite.rank or (c.rank == favourite.rank and c.hardness > favourite.hardness):
				favourite = c
		var softest := table[0]
		for i in range(1, 8):
			if table[i].hardness < softest.hardness:
				softest = table[i]
		score += favourite.points + softest.hardness
	var champions := 0
	for c in conkers:
		if c.rank == Rank.CHAMPION:
			champions += 1
	return [score, promoted, champions]
