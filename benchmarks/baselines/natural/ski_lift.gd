const SEATS = 3
const CHAIRS = 8
const REMEMBERED = 12


class Skier:
	var number: int
	var queued_at := 0
	var rides := 0

	func _init(p_number: int) -> void:
		number = p_number


static func run(size: int) -> Array[int]:
	var skiers: Array[Skier] = []
	for number in 50:
		skiers.append(Skier.new(number))
	var queue: Array[Skier] = skiers.duplicate()
	var lift: Array[Array] = []
	for i in CHAIRS:
		lift.append([])
	var recent_waits: Array[int] = []
	var worst := 0
	for tick in size:
		for skier: Skier in lift.pop_front():
			skier.rides += 1
			skier.queued_at = tick
			if (skier.rides + skier.number) % 7 == 0:
				queue.push_front(skier)
			else:
				queue.push_back(skier)
		var chair: Array[Skier] = []
		while not queue.is_empty() and chair.size() < SEATS - tick % 2:
			var skier: Skier = queue.pop_front()
			recent_waits.push_back(tick - skier.queued_at)
			if recent_waits.size() > REMEMBERED:
				recent_waits.pop_front()
			chair.append(skier)
		lift.push_back(chair)
		var total := 0
		for wait in recent_waits:
			total += wait
		worst = maxi(worst, total / recent_waits.size())
	var result: Array[int] = [worst, queue.size(), queue[0].number]
	for i in 5:
		result.append(skiers[i].rides)
	return result
