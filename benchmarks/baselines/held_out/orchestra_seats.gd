enum Section { STRINGS, WOODWIND, BRASS, DRUMS }

const CHAIRS: Dictionary[Section, int] = {
	Section.STRINGS: 5, Section.WOODWIND: 3, Section.BRASS: 3, Section.DRUMS: 2
}


class Player:
	var badge: int
	var section: Section
	var skill: int
	var tiredness := 0
	var solos := 0

	func _init(p_badge: int, p_section: Section, p_skill: int) -> void:
		badge = p_badge
		section = p_section
		skill = p_skill


static func by_skill(a: Player, b: Player) -> bool:
	return a.skill > b.skill if a.skill != b.skill else a.badge < b.badge


static func by_solos(a: Player, b: Player) -> bool:
	return a.solos > b.solos if a.solos != b.solos else a.badge < b.badge


static func run(size: int) -> Array[String]:
	var players: Array[Player] = []
	for i in 36:
		players.append(Player.new(i, (i % 4) as Section, 20 + i * 17 % 31))
	for rehearsal in size:
		var stage: Array[Player] = []
		for section: Section in Section.values():
			var rested: Array[Player] = []
			for player in players:
				if player.section == section and player.tiredness < 6:
					rested.append(player)
			rested.sort_custom(by_skill)
			stage.append_array(rested.slice(0, CHAIRS[section]))
		var soloist := stage[0]
		for player in stage:
			if player.skill - 3 * player.solos > soloist.skill - 3 * soloist.solos:
				soloist = player
		soloist.solos += 1
		for player in stage:
			player.tiredness += 3
			player.skill += 1
		for player in players:
			player.tiredness = maxi(0, player.tiredness - 1)
	players.sort_custom(by_solos)
	var result: Array[String] = []
	for star: Player in players.slice(0, 5):
		result.append("%s %d: %d" % [Section.find_key(star.section), star.badge, star.solos])
	return result
