const COLUMNS := 7
const DEPTH := 6
const TYPED: Array[String] = [
	"3", "4", "1", "four", "7", "2", "4", "9", "5", "6", "4", "3", "", "2", "4", "5", "3"
]
const NO_SUCH_COLUMN := -1
const COLUMN_FULL := -2


static func drop(heights: PackedInt32Array, column: int) -> int:
	if column < 1 or column > COLUMNS:
		return NO_SUCH_COLUMN
	if heights[column - 1] == DEPTH:
		return COLUMN_FULL
	heights[column - 1] += 1
	return heights[column - 1]


static func run(size: int) -> Array[int]:
	var score := 0
	var typos := 0
	var illegal := 0
	for game in size:
		var heights := PackedInt32Array()
		heights.resize(COLUMNS)
		for turn in 40:
			var text := TYPED[(game + turn * 3) % TYPED.size()]
			if not text.is_valid_int():
				typos += 1
				continue
			var height := drop(heights, text.to_int())
			if height < 0:
				illegal += 1
			else:
				score += height
	return [score, typos, illegal]
