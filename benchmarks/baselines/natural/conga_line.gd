const DANCERS := 40
const REMEMBERED := 6


static func run(size: int) -> Array[int]:
	var line: Array[int] = []
	line.assign(range(DANCERS / 2))
	var bench: Array[int] = []
	bench.assign(range(DANCERS / 2, DANCERS))
	var recent_leaders: Array[int] = []
	var repeats := 0
	var checksum := 0
	for beat in size:
		var move := (beat * beat + beat / 3) % 7
		if move == 0 and not bench.is_empty():
			line.push_front(bench.pop_front())
		elif (move == 1 or move == 2) and not bench.is_empty():
			line.push_back(bench.pop_front())
		elif move == 3 and line.size() > 4:
			bench.push_back(line.pop_back())
		elif move == 4 and line.size() > 4:
			bench.push_back(line.pop_front())
		else:
			line.push_back(line.pop_front())

		var leader := line[0]
		if recent_leaders.has(leader):
			repeats += 1
		else:
			recent_leaders.push_back(leader)
			if recent_leaders.size() > REMEMBERED:
				recent_leaders.pop_front()
		checksum = (checksum * 17 + leader + line[-1]) % 99991
	var result: Array[int] = [repeats, checksum]
	result.append_array(line)
	return result
