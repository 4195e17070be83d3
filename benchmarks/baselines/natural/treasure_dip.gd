const BEATS: Array[int] = [16, 7, 11, 21, 9]
const CHILDREN := 7


## Appends the coins in a chest and in all the smaller chests inside it.
static func open_chest(depth: int, mark: int, coins: Array[int]) -> void:
	coins.append(mark % 9 + 1)
	if depth > 0:
		for slot in mark % 3 + 1:
			open_chest(depth - 1, mark * 5 + slot + 1, coins)


static func run(size: int) -> Array[int]:
	var pockets: Array[int] = []
	pockets.resize(CHILDREN)
	var child := 0
	for dig in size:
		child = (child + BEATS[dig % BEATS.size()]) % CHILDREN
		var coins: Array[int] = []
		open_chest(dig % 4, dig, coins)
		for coin in coins:
			if coin > 2:
				pockets[child] += coin
	return pockets
