## Let a toddler move hoops between pegs, refusing typos and moves that break the rules.

const KEYS: Array[String] = ["0", "1", "2", "1", "0", "2", "2", "0", "1", "oops", "0", "1", "2"]
const EMPTY_PEG := -1
const TOO_BIG := -2


## Returns the hoop moved, or a negative error code.
static func move(pegs: Array[Array], source: int, target: int) -> int:
	var from: Array[int] = pegs[source]
	if from.is_empty():
		return EMPTY_PEG
	var to: Array[int] = pegs[target]
	var hoop := from[-1]
	if not to.is_empty() and to[-1] < hoop:
		return TOO_BIG
	to.append(from.pop_back())
	return hoop


static func run(size: int) -> Array[int]:
	var pegs: Array[Array] = [[5, 4, 3, 2, 1] as Array[int], [] as Array[int], [] as Array[int]]
	var state := 7
	var lifted := 0
	var typos := 0
	var refused := 0
	for _turn in size:
		state = (state * 75 + 74) % 65537
		var key := KEYS[state % KEYS.size()]
		if not key.is_valid_int():
			typos += 1
			continue
		var source := key.to_int()
		var hoop := move(pegs, source, (source + 1 + state / 16 % 2) % 3)
		if hoop < 0:
			refused += 1
		else:
			lifted += hoop
	var result: Array[int] = [lifted, typos, refused]
	for peg in pegs:
		var total := 0
		for hoop: int in peg:
			total += hoop
		result.append(total)
	return result
