const RING := 14
const MEMORY := 4


static func speed(child: int, chase: int) -> int:
	return (child * 7 + chase * 3 + child * chase) % 10


static func run(size: int) -> Array[int]:
	var circle: Array[int] = []
	circle.assign(range(1, RING + 1))
	var recent: Array[int] = []
	var picker := 0
	var tagged: Array[int] = []
	tagged.resize(RING + 1)
	for chase in size:
		var ducks := 1 + (picker + chase) % 5
		for i in ducks:
			circle.append(circle.pop_front())
		while recent.has(circle[0]):
			circle.append(circle.pop_front())
		var goose: int = circle.pop_front()
		recent.append(goose)
		if recent.size() > MEMORY:
			recent.pop_front()
		if speed(goose, chase) > speed(picker, chase):
			tagged[picker] += 1
			circle.push_front(goose)
		else:
			circle.append(picker)
			picker = goose
	tagged.append_array(circle)
	return tagged
