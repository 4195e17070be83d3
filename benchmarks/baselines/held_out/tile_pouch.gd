const TILE_VALUES: Array[int] = [1, 1, 1, 2, 2, 3, 4, 5, 8, 10]
const RACK_SIZE := 7


static func new_pouch(copies: int) -> Array[int]:
	var pouch: Array[int] = []
	for i in copies:
		pouch.append_array(TILE_VALUES)
	pouch.shuffle()
	return pouch


static func refill(rack: Array[int], pouch: Array[int]) -> void:
	while not pouch.is_empty() and rack.size() < RACK_SIZE:
		rack.append(pouch.pop_back())


static func play_game(players: int, copies: int) -> int:
	var pouch := new_pouch(copies)
	var racks: Array[Array] = []
	for i in players:
		var empty: Array[int] = []
		racks.append(empty)
	var scores: Array[int] = []
	scores.resize(players)
	var turn := randi() % players
	while not pouch.is_empty():
		var rack: Array[int] = racks[turn]
		refill(rack, pouch)
		if not pouch.is_empty() and randf() < 0.2:
			var tile: int = rack.pick_random()
			rack.erase(tile)
			pouch.insert(randi_range(0, pouch.size()), tile)
		else:
			var played: Array[int] = rack.duplicate()
			played.shuffle()
			played.resize(randi_range(1, mini(4, rack.size())))
			for tile in played:
				rack.erase(tile)
				scores[turn] += tile
		turn = (turn + 1) % players
	var total := 0
	for score in scores:
		total += score
	for rack: Array[int] in racks:
		for tile in rack:
			total += tile
	return total


static func run(size: int) -> int:
	var total := 0
	for game in size:
		total += play_game(2 + game % 3, 6 + game % 5)
	return total
