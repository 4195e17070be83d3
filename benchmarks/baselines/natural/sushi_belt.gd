class Diner:
	var wants: int
	var arrived: int

	func _init(p_wants: int, p_arrived: int) -> void:
		wants = p_wants
		arrived = p_arrived


static func run(size: int) -> Array[int]:
	var belt: Array[int] = []
	for i in 14:
		belt.append(i * 3 % 5)
	var line: Array[Diner] = []
	var served := 0
	var waited := 0
	var turned_away := 0
	for tick in size:
		if tick % 3 == 0:
			var diner := Diner.new(tick * tick / 7 % 5, tick)
			if line.size() >= 20:
				turned_away += 1
			elif tick % 33 == 0:
				line.push_front(diner)
			else:
				line.append(diner)
		if not line.is_empty() and line[0].wants == belt[0]:
			var first: Diner = line.pop_front()
			waited += tick - first.arrived
			served += 1
			belt[0] = served % 5
		belt.push_front(belt.pop_back())
		if tick % 10 == 0:
			belt[-1] = tick / 10 % 5
	return [served, waited, turned_away, line.size()]
