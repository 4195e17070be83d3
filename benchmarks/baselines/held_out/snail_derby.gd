enum Track { LEAF, GRAVEL, GLASS }
enum Mood { EAGER = 1, CALM, ASLEEP }

const PRIZES: Array[int] = [10, 6, 3, 1]


class Snail:
	var number: int
	var favourite: Track
	var mood := Mood.CALM
	var energy: int
	var points := 0

	func _init(p_number: int, p_favourite: Track) -> void:
		number = p_number
		favourite = p_favourite
		energy = 20 + number * 7 % 13

	func pace(track: Track) -> int:
		var bonus := 6 if track == favourite else 0
		if mood == Mood.EAGER:
			bonus += 3
		return (energy + bonus) * 16 + number


static func race(snails: Array[Snail], track: Track) -> void:
	var awake: Array[Snail] = []
	for snail in snails:
		if snail.mood != Mood.ASLEEP:
			awake.append(snail)
	var order: Array[Snail] = awake.duplicate()
	order.sort_custom(func(a: Snail, b: Snail) -> bool: return a.pace(track) > b.pace(track))
	for i in mini(order.size(), PRIZES.size()):
		order[i].points += PRIZES[i]
		@warning_ignore("integer_division")
		order[i].energy -= PRIZES[i] / 2 + 1
	for snail in snails:
		if snail.mood == Mood.ASLEEP:
			snail.energy += 13
			snail.mood = Mood.CALM
	var weariest := awake[0]
	for snail in awake:
		if snail.energy < weariest.energy:
			weariest = snail
	weariest.mood = Mood.ASLEEP
	var last := snails[0]
	for snail in snails:
		if snail.points < last.points:
			last = snail
	last.mood = Mood.EAGER


static func run(size: int) -> int:
	var snails: Array[Snail] = []
	for number in 12:
		snails.append(Snail.new(number, (number % 3) as Track))
	var total := 0
	for heat in size:
		race(snails, (heat % 3) as Track)
		var leader := snails[0]
		for snail in snails:
			if snail.points > leader.points:
				leader = snail
		total += leader.number + leader.mood
	for snail in snails:
		total += snail.points * snail.number
	return total
