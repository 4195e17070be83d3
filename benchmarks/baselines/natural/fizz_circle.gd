const CHILDREN := 7
const PATIENCE := 20


static func call_for(number: int) -> String:
	if number % 15 == 0:
		return "fizzbuzz"
	if number % 3 == 0:
		return "fizz"
	if number % 5 == 0:
		return "buzz"
	return str(number)


static func run(size: int) -> Array[int]:
	var forfeits: Array[int] = []
	forfeits.resize(CHILDREN)
	var breath := 0
	for turn in size:
		var spoken := call_for(turn + 1)
		breath += spoken.length()
		if breath > PATIENCE:
			breath = 0
			forfeits[turn % CHILDREN] += 2 if spoken.ends_with("zz") else 1
	return forfeits
