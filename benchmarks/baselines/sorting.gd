extends Node


func run(size: int) -> Array[int]:
	var state := 1
	var scores: Array[int] = []
	var totals: Dictionary[int, int] = {}
	for index in size:
		state = state * 48271 % 2147483647
		@warning_ignore("integer_division")
		var player := state % (size / 10)
		scores.append(state)
		totals[player] = totals.get(player, 0) + state
	scores.sort()
	var ranking: Array[int] = totals.keys()
	ranking.sort_custom(func(a: int, b: int) -> bool: return totals[a] < totals[b])
	var checksum := 0
	for player in totals:
		checksum += player ^ totals[player]
	@warning_ignore("integer_division")
	return [scores[size / 2], ranking[0], ranking[-1], checksum]
