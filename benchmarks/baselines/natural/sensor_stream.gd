static func readings(count: int) -> Array[int]:
	var values: Array[int] = []
	var state := 7
	for index in count:
		state = (state * 1103515245 + 12345) % 2147483648
		values.append(state % 1000)
	return values


static func run(size: int) -> Array[int]:
	var rises := 0
	var highest := 0
	var previous := 0
	for value in readings(size):
		if value >= 900:
			continue
		if value - previous > 0:
			rises += 1
			highest = maxi(highest, value)
		previous = value
	var even := 0
	for value in readings(size):
		if value % 2 == 0:
			even += value
	return [rises, highest, even]
