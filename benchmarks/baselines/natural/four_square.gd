class Player:
	var name: String
	var reflexes: int
	var crowns := 0

	func _init(p_name: String, p_reflexes: int) -> void:
		name = p_name
		reflexes = p_reflexes


class Court:
	var squares: Array[Player]
	var waiting: Array[Player]

	func _init(players: Array[Player]) -> void:
		squares = players.slice(0, 4)
		waiting = players.slice(4)

	func knock_out(square: int) -> void:
		waiting.append(squares.pop_at(square))
		squares.append(waiting.pop_front())
		squares[0].crowns += 1


static func run(size: int) -> Array[String]:
	var players: Array[Player] = []
	for i in 18:
		players.append(Player.new("kid%d" % i, 40 + i * 13 % 45))
	var court := Court.new(players)
	var rallies: Array[int] = []
	var rally := 0
	var window := 0
	var best_window := 0
	for shot in size:
		var square := (shot + shot / 3) % 4
		rally += 1
		if shot * 37 % 101 <= court.squares[square].reflexes:
			continue
		court.knock_out(square)
		rallies.append(rally)
		window += rally
		if rallies.size() > 10:
			window -= rallies.pop_front()
		best_window = maxi(best_window, window)
		rally = 0
	var result: Array[String] = []
	for player in players:
		result.append("%s:%d" % [player.name, player.crowns])
	result.append("best:%d" % best_window)
	return result
