const PLAYERS := 4
const HAND := 6


static func full_set() -> Array[Vector2i]:
	var tiles: Array[Vector2i] = []
	for low in 7:
		for high in range(low, 7):
			tiles.append(Vector2i(low, high))
	return tiles


static func run(size: int) -> Array[int]:
	var pips := 0
	var doubles := 0
	for game in size:
		var tiles := full_set()
		tiles.shuffle()
		var hands: Array[Array] = []
		for i in PLAYERS:
			hands.append(tiles.slice(i * HAND, (i + 1) * HAND))
		var boneyard: Array[Vector2i] = tiles.slice(PLAYERS * HAND)
		for turn in 20:
			var hand: Array[Vector2i] = hands[turn % PLAYERS]
			var other: Array[Vector2i] = boneyard if randf() < 0.3 else hands.pick_random()
			var mine := randi_range(0, hand.size() - 1)
			var theirs := randi_range(0, other.size() - 1)
			var held := hand[mine]
			hand[mine] = other[theirs]
			other[theirs] = held
		hands.append(boneyard)
		for pile in hands:
			for tile: Vector2i in pile:
				pips += tile.x + tile.y
				if tile.x == tile.y:
					doubles += 1
	return [pips, doubles]
