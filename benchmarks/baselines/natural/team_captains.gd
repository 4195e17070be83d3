enum Role { BATTER, BOWLER, FIELDER }


class Child:
	var number: int
	var role: Role
	var skill: int
	var speed: int

	func _init(p_number: int, p_role: Role, p_skill: int, p_speed: int) -> void:
		number = p_number
		role = p_role
		skill = p_skill
		speed = p_speed


static func by_skill(a: Child, b: Child) -> bool:
	if a.skill != b.skill:
		return a.skill > b.skill
	return a.number < b.number


static func pick_teams(children: Array[Child], reds: Array[Child], blues: Array[Child]) -> void:
	for role: Role in Role.values():
		var line: Array[Child] = []
		for child in children:
			if child.role == role:
				line.append(child)
		line.sort_custom(by_skill)
		reds.append_array(line.slice(0, line.size(), 2))
		blues.append_array(line.slice(1, line.size(), 2))


static func team_skill(team: Array[Child]) -> int:
	var total := 0
	for child in team:
		if child.role != Role.FIELDER:
			total += child.skill
	return total


static func fastest(team: Array[Child]) -> Child:
	var best := team[0]
	for child in team:
		if child.speed > best.speed:
			best = child
	return best


static func run(size: int) -> Array[int]:
	var pupils: Array[Child] = []
	for n in 30:
		pupils.append(Child.new(n, (n % 3) as Role, n * 7 % 10, n * 11 % 17))
	var red_skill := 0
	var blue_skill := 0
	var runners := 0
	for day in size:
		var present: Array[Child] = []
		for child in pupils:
			if (child.number + day) % 7 != 0:
				present.append(child)
		var reds: Array[Child] = []
		var blues: Array[Child] = []
		pick_teams(present, reds, blues)
		red_skill += team_skill(reds)
		blue_skill += team_skill(blues)
		runners += fastest(reds).number + fastest(blues).number
	return [red_skill, blue_skill, runners]
