const CAMP_WIDTH := 20.0
const STEPS: Array[float] = [-1.0, 0.0, 1.0]


class Goblin:
	var coins: int
	var position: float
	var cunning: int

	func _init(p_coins: int) -> void:
		coins = p_coins
		position = randf_range(0.0, CAMP_WIDTH)
		cunning = randi_range(1, 6)

	func wander() -> void:
		var step: float = STEPS.pick_random() * randf_range(0.5, 2.0)
		position = clampf(position + step, 0.0, CAMP_WIDTH)

	func give_up(most: int) -> int:
		var amount := randi_range(0, mini(most, coins))
		coins -= amount
		return amount


static func roll(dice: int) -> int:
	var total := 0
	for i in dice:
		total += randi_range(1, 6)
	return total


static func run(size: int) -> int:
	var goblins: Array[Goblin] = []
	for i in 12:
		goblins.append(Goblin.new(10 + 3 * i))
	var dropped := 0
	for night in size:
		var lucky: Goblin = goblins.pick_random()
		lucky.coins += night % 7
		goblins.shuffle()
		for thief in goblins:
			thief.wander()
			var victim: Goblin = goblins.pick_random()
			if victim == thief or absf(victim.position - thief.position) > 8.0:
				continue
			if roll(2) + thief.cunning > roll(2) + victim.cunning:
				thief.coins += victim.give_up(5)
			elif randf() < 0.1:
				dropped += thief.give_up(2)
	var total := dropped
	for goblin in goblins:
		total += goblin.coins
	return total
