enum Diet { LEAVES, FISH, BERRIES }
enum Build { TINY = 1, STURDY, HUGE }

const DIET_NAMES: Array[String] = ["leaves", "fish", "berries"]


class Dinosaur:
	var number: int
	var diet: Diet
	var build: Build
	var roar: int
	var speed: int

	func _init(p_number: int) -> void:
		number = p_number
		diet = (number % 3) as Diet
		build = (number / 3 % 3 + 1) as Build
		roar = number * 37 % 101
		speed = number * 13 % 47

	func stomp() -> int:
		return build * speed


static func run(size: int) -> Array:
	var ribbons: Dictionary[Diet, int] = {}
	for diet: Diet in Diet.values():
		ribbons[diet] = 0
	var prize_total := 0
	for show in size:
		var herd: Array[Dinosaur] = []
		for i in 20:
			herd.append(Dinosaur.new(show * 7 + i))
		var loudest: Dinosaur = null
		var gentlest: Dinosaur = null
		for d in herd:
			if d.build >= Build.STURDY and (loudest == null or d.roar > loudest.roar):
				loudest = d
			if d.diet != Diet.FISH and (gentlest == null or d.stomp() < gentlest.stomp()):
				gentlest = d
		herd.sort_custom(func(a: Dinosaur, b: Dinosaur) -> bool: return a.speed > b.speed)
		var winners: Array[Dinosaur] = [loudest, gentlest]
		winners.append_array(herd.slice(0, 3))
		for winner in winners:
			ribbons[winner.diet] += 1
			prize_total += winner.number
	var favourite := Diet.LEAVES
	for diet in ribbons:
		if ribbons[diet] > ribbons[favourite]:
			favourite = diet
	var result: Array = [DIET_NAMES[favourite], prize_total]
	result.append_array(ribbons.values())
	return result
