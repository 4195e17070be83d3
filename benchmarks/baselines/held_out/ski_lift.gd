const SEATS = 3
const CHAIRS = 8


class Penguin:
	var number: int
	var joined := 0
	var rides := 0
	var lands_at := 0

	func _init(p_number: int) -> void:
		number = p_number


static func run(size: int) -> Array[int]:
	var penguins: Array[Penguin] = []
	for number in 60:
		penguins.append(Penguin.new(number))
	var queue: Array[Penguin] = penguins.duplicate()
	var lift: Array[Array] = []
	for i in CHAIRS:
		lift.append([])
	var slope: Array[Penguin] = []
	var waited := 0
	var longest := 0
	for tick in size:
		var chair: Array[Penguin] = []
		while not queue.is_empty() and chair.size() < SEATS:
			var penguin: Penguin = queue.pop_front()
			waited += tick - penguin.joined
			chair.append(penguin)
		lift.append(chair)
		for penguin: Penguin in lift.pop_front():
			penguin.rides += 1
			penguin.lands_at = tick + 5
			slope.append(penguin)
		while not slope.is_empty() and slope[0].lands_at <= tick:
			var penguin: Penguin = slope.pop_front()
			penguin.joined = tick
			if (penguin.rides + penguin.number) % 7 == 0:
				queue.push_front(penguin)
			else:
				queue.append(penguin)
		longest = maxi(longest, queue.size())
	var most_rides := 0
	for penguin in penguins:
		most_rides = maxi(most_rides, penguin.rides)
	return [waited, longest, queue[0].number, most_rides]
