const SIDES: Array[String] = ["left", "middle", "right"]
const TEAMS = 8


class Team:
	var aim: float
	var wins := 0
	var losses := 0
	var scored := 0
	var conceded := 0

	func _init(p_aim: float) -> void:
		aim = p_aim


static func kick(striker: Team, keeper: Team) -> int:
	if randf() > striker.aim or SIDES.pick_random() == SIDES.pick_random():
		return 0
	striker.scored += 1
	keeper.conceded += 1
	return 1


static func shootout(home: Team, away: Team) -> Team:
	var lead := 0
	for i in 5:
		lead += kick(home, away) - kick(away, home)
	while lead == 0:
		lead = kick(home, away) - kick(away, home)
	var winner := home if lead > 0 else away
	var loser := away if lead > 0 else home
	winner.wins += 1
	loser.losses += 1
	return winner


static func run(size: int) -> Array[int]:
	var teams: Array[Team] = []
	for i in TEAMS:
		teams.append(Team.new(randf_range(0.6, 0.9)))
	var rounds := 0
	for cup in size:
		var left: Array[Team] = teams.duplicate()
		left.shuffle()
		while left.size() > 1:
			var winners: Array[Team] = []
			for i in range(0, left.size(), 2):
				winners.append(shootout(left[i], left[i + 1]))
			left = winners
			rounds += 1
	var wins := 0
	var losses := 0
	var difference := 0
	for team in teams:
		wins += team.wins
		losses += team.losses
		difference += team.scored - team.conceded
	return [rounds, wins, losses, difference]
