class Fighter:
	var max_health: int
	var health: int
	var strength: int

	func _init(new_health: int, new_strength: int) -> void:
		max_health = new_health
		health = new_health
		strength = new_strength

	func is_alive() -> bool:
		return health > 0

	func damage(_turn: int) -> int:
		return strength

	func hurt(amount: int) -> void:
		health = clampi(health - amount, 0, max_health)


class Knight extends Fighter:
	func hurt(amount: int) -> void:
		@warning_ignore("integer_division")
		super(amount * 2 / 3)


class Rogue extends Fighter:
	func damage(turn: int) -> int:
		return strength * 3 if turn % 4 == 0 else strength


static func make_team(bonus: int) -> Array[Fighter]:
	return [Knight.new(120, 6 + bonus), Rogue.new(70, 8), Fighter.new(90, 7), Rogue.new(60 + bonus, 9)]


static func run(size: int) -> Array[int]:
	var teams: Array[Array] = [make_team(0), make_team(1)]
	var wins: Array[int] = [0, 0]
	for turn in size:
		var side := turn % 2
		var attackers: Array[Fighter] = teams[side]
		var defenders: Array[Fighter] = teams[1 - side]
		for attacker in attackers:
			var target: Fighter = null
			for fighter in defenders:
				if fighter.is_alive() and (target == null or fighter.health < target.health):
					target = fighter
			if attacker.is_alive() and target:
				target.hurt(attacker.damage(turn))
		if not defenders.any(func(fighter: Fighter) -> bool: return fighter.is_alive()):
			wins[side] += 1
			teams = [make_team(turn % 5), make_team(turn % 7)]
	return wins
