const TOWERS := 4
const FOUL := 0
const NO_BLOCK := -1


static func top_block(towers: Array[Array], index: int) -> int:
	var tower := towers[index]
	return NO_BLOCK if tower.is_empty() else tower[-1]


## Returns the new height, FOUL, or minus the overhang if the tower would topple.
static func move(towers: Array[Array], source: int, target: int) -> int:
	if source == target:
		return FOUL
	var block := top_block(towers, source)
	if block == NO_BLOCK:
		return FOUL
	var tower := towers[target]
	if not tower.is_empty():
		var base: int = tower[-1]
		if block > base + 2:
			return base - block
	tower.append(towers[source].pop_back())
	return tower.size()


static func run(size: int) -> Array[int]:
	var towers: Array[Array] = [[9, 7, 4, 1], [8, 5, 2], [6, 3], []]
	var whim := 5
	var score := 0
	var wobble := 0
	var fouls := 0
	for i in size:
		whim = (whim * 75 + 74) % 65537
		var pick := whim % (TOWERS * TOWERS)
		@warning_ignore("integer_division")
		var outcome := move(towers, pick / TOWERS, pick % TOWERS)
		if outcome < 0:
			wobble -= outcome
		elif outcome == FOUL:
			fouls += 1
		else:
			score += outcome
	var result: Array[int] = [score, wobble, fouls]
	for tower in towers:
		result.append(tower.size())
	return result
