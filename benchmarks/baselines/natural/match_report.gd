const TEAMS: Array[String] = [
	"red crabs", "blue whales", "sea urchins", "old gulls", "tide runners", "kelp town", "reef united"
]


static func run(size: int) -> Array[String]:
	var results: Array[String] = []
	for n in size:
		results.append("%s, %s, %d-%d" % [TEAMS[n % 7], TEAMS[(n * 3 + 1) % 7], n % 5, n * n % 4])
	var points: Dictionary[String, int] = {}
	for result in results:
		var fields := result.split(",")
		var home := fields[0].strip_edges()
		var away := fields[1].strip_edges()
		var goals := fields[2].strip_edges().split("-")
		var scored := goals[0].to_int()
		var conceded := goals[1].to_int()
		if scored == conceded:
			points[home] = points.get(home, 0) + 1
			points[away] = points.get(away, 0) + 1
		else:
			var winner := home if scored > conceded else away
			points[winner] = points.get(winner, 0) + 3
	var teams: Array[String] = points.keys()
	teams.sort_custom(func(a: String, b: String) -> bool: return points[a] > points[b] if points[a] != points[b] else a < b)
	var table: Array[String] = []
	for place in teams.size():
		table.append("%d. %s %d" % [place + 1, teams[place].to_upper(), points[teams[place]]])
	return table
