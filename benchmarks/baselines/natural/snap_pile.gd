const MEMORY := 3


class Player:
	var name: String
	var hand: Array[int] = []
	var snaps := 0

	func _init(p_name: String) -> void:
		name = p_name


static func run(size: int) -> Array[String]:
	var players: Array[Player] = [Player.new("Rosa"), Player.new("Sam"), Player.new("Tariq")]
	for i in 52:
		players[i % 3].hand.append((i * i + i / 4) % 13)
	var pile: Array[int] = []
	var recent: Array[int] = []
	for turn in size:
		var player := players[turn % 3]
		if player.hand.is_empty():
			continue
		var card: int = player.hand.pop_front()
		pile.append(card)
		if recent.has(card) or pile.size() == 20:
			var quickest := players[(turn / 5 + card) % 3]
			quickest.hand.append_array(pile)
			quickest.snaps += 1
			pile.clear()
			recent.clear()
		else:
			recent.append(card)
			if recent.size() > MEMORY:
				recent.pop_front()
	var report: Array[String] = []
	for player in players:
		report.append("%s: %d snaps, %d cards" % [player.name, player.snaps, player.hand.size()])
	return report
