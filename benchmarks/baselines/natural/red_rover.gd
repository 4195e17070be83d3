static func charge(attackers: Array[int], defenders: Array[int], effort: int) -> bool:
	var runner: int = attackers.pop_front()
	defenders.push_front(defenders.pop_back())
	var grip := (defenders[0] + defenders[-1]) / 2
	if runner + effort > grip:
		attackers.push_back(runner)
		attackers.push_front(defenders.pop_back())
		return true
	defenders.push_back(runner)
	return false


static func strength(line: Array[int]) -> int:
	var total := 0
	for child in line:
		total += child
	return total


static func run(size: int) -> Array[int]:
	var reds: Array[int] = []
	var blues: Array[int] = []
	for i in 10:
		reds.append(3 + i * 7 % 11)
		blues.append(2 + i * 5 % 13)
	var breaks := 0
	var evened := 0
	for turn in size:
		var effort := turn % 7 - 3
		var broke := charge(reds, blues, effort) if turn % 2 == 0 else charge(blues, reds, effort)
		if broke:
			breaks += 1
		if mini(reds.size(), blues.size()) < 3:
			evened += 1
			while reds.size() < blues.size():
				reds.push_back(blues.pop_front())
			while blues.size() < reds.size():
				blues.push_back(reds.pop_front())
	return [breaks, evened, strength(reds), strength(blues)]
