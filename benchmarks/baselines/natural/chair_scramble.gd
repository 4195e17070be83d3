const NAMES: Array[String] = ["Ava", "Ben", "Cleo", "Dev", "Elsa", "Finn", "Gita", "Hugo", "Isla", "Joe"]


## Fills `ranking` in the order the children dropped out; returns the seats taken.
static func play_game(children: Array[String], ranking: Array[String]) -> int:
	var playing: Array[String] = children.duplicate()
	var seats_taken := 0
	while playing.size() > 1:
		playing.shuffle()
		var beats := randi_range(4, 16)
		ranking.append(playing.pop_at(beats % playing.size()))
		seats_taken += playing.size()
	ranking.append_array(playing)
	return seats_taken


static func run(size: int) -> Array[int]:
	var points: Dictionary[String, int] = {}
	for name in NAMES:
		points[name] = 0
	var seats := 0
	var fair_games := 0
	for game in size:
		var children: Array[String] = NAMES.slice(0, 6 + game % 5)
		var ranking: Array[String] = []
		seats += play_game(children, ranking)
		var seen: Dictionary[String, bool] = {}
		for place in ranking.size():
			var name := ranking[place]
			points[name] += place
			seen[name] = true
		if seen.size() == children.size():
			fair_games += 1
	var total := 0
	for name in points:
		total += points[name]
	return [fair_games, seats, total]
