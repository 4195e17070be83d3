class Relay:
	var state: int
	var backs: int
	var start := 0
	var position := 0
	var vaulted := 0

	func _init(team: int, players: int) -> void:
		state = team + 1
		backs = players - 1

	func spring() -> int:
		state = (state * 1103 + 12345) % 32749
		return 2 + state % 4

	func next_landing() -> int:
		if vaulted == backs:
			start += spring()
			position = start
			vaulted = 0
		vaulted += 1
		position += spring()
		return position


static func run(size: int) -> Array[int]:
	var results: Array[int] = []
	for team in 4:
		var relay := Relay.new(team, 5 + team)
		var furthest := 0
		var puddles := 0
		for i in size:
			var landing := relay.next_landing()
			furthest = maxi(furthest, landing)
			if landing % 11 == 0:
				puddles += 1
		results.append(furthest)
		results.append(puddles)
	return results
