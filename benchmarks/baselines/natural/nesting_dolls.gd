class Doll:
	var sweets: int
	var inside: Array[Doll] = []

	func _init(p_sweets: int) -> void:
		sweets = p_sweets


static func carve(depth: int, pattern: int) -> Doll:
	var doll := Doll.new(pattern % 11)
	if depth > 0:
		for i in 2 + pattern % 2:
			doll.inside.append(carve(depth - 1, pattern * 3 + i))
	return doll


static func unpack(doll: Doll, out: Array[Doll]) -> void:
	out.append(doll)
	for inner in doll.inside:
		unpack(inner, out)


static func count_sweets(doll: Doll, least: int) -> int:
	var dolls: Array[Doll] = []
	unpack(doll, dolls)
	var total := 0
	for opened in dolls:
		if opened.sweets >= least:
			total += opened.sweets
	return total


static func run(size: int) -> Array[int]:
	var shelf: Array[Doll] = []
	for pattern in range(1, 6):
		shelf.append(carve(3, pattern))
	var sweets := 0
	var smallest := 0
	for turn in size:
		var doll := shelf[turn % shelf.size()]
		sweets += count_sweets(doll, turn % 7)
		var dolls: Array[Doll] = []
		unpack(doll, dolls)
		for opened in dolls:
			if opened.inside.is_empty():
				smallest += 1
	return [sweets, smallest]
