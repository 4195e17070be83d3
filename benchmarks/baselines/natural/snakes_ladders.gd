## Play snakes and ladders for sweets, which change hands but are never lost.

const JUMPS: Dictionary[int, int] = {4: 14, 9: 31, 17: 7, 28: 84, 40: 59, 54: 34, 62: 19, 71: 91, 87: 24, 95: 75}


class Player:
	var square := 0
	var sweets := 20
	var travelled := 0
	var turns := 0


static func take_turn(player: Player, players: Array[Player]) -> void:
	var roll := randi_range(1, 6)
	if randf() < 0.2:
		roll += randi_range(1, 6)
	var target := player.square + roll
	target = JUMPS.get(target, target)
	if target < player.square and player.sweets > 0:
		player.sweets -= 1
		var lucky: Player = players.pick_random()
		lucky.sweets += 1
	player.travelled += target - player.square
	player.square = target % 100
	player.turns += 1


static func run(size: int) -> Array[int]:
	var players: Array[Player] = []
	for _i in 5:
		players.append(Player.new())
	for turn in size:
		if turn % 10 == 0:
			players.shuffle()
		for player in players:
			take_turn(player, players)
	var sweets := 0
	var turns := 0
	var in_place := 0
	for p in players:
		sweets += p.sweets
		turns += p.turns
		if p.travelled % 100 == p.square:
			in_place += 1
	return [sweets, turns, in_place]
