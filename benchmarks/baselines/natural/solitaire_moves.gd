const TYPED: Array[String] = ["0", "3", "1", "2", "4", "1", "oops", "2", "0", "4", "3"]


static func move(source: Array, target: Array) -> Error:
	if source.is_empty():
		return ERR_DOES_NOT_EXIST
	var card: int = source[-1]
	if not target.is_empty() and target[-1] < card:
		return ERR_INVALID_DATA
	target.append(source.pop_back())
	return OK


static func run(size: int) -> Array[int]:
	var piles: Array[Array] = [[13, 9, 5, 1], [12, 8, 4], [11, 7, 3], [10, 6, 2], []]
	var played := 0
	var rejected := 0
	var empty := 0
	var clock := 0
	for turn in size:
		var text := TYPED[turn % TYPED.size()]
		var error := ERR_INVALID_DATA
		if text.is_valid_int():
			var source := text.to_int()
			error = move(piles[source], piles[(source + 1 + turn / 3 % 4) % 5])
		if error == ERR_INVALID_DATA:
			rejected += 1
		elif error == ERR_DOES_NOT_EXIST:
			empty += 1
		else:
			played += 1
		clock += 2
	return [played, rejected, empty, clock, piles[0].size()]
