const ASLEEP := 0
const GIGGLING := 1
const SETTLING := 2
const MOODS := 4


class Hall:
	var width: int
	var height: int
	var mats: Array[PackedInt32Array] = []

	func _init(p_width: int, p_height: int) -> void:
		width = p_width
		height = p_height
		for y in height:
			var row := PackedInt32Array()
			row.resize(width)
			row.fill(ASLEEP)
			mats.append(row)

	func tickle(x: int, y: int) -> void:
		mats[y % height][x % width] = GIGGLING

	func step() -> void:
		var next: Array[PackedInt32Array] = []
		for y in height:
			var row := mats[y]
			var new_row := PackedInt32Array()
			new_row.resize(width)
			for x in width:
				var mood := row[x]
				if mood != ASLEEP:
					new_row[x] = (mood + 1) % MOODS
					continue
				var noise := 0
				for j in range(maxi(y - 1, 0), mini(y + 2, height)):
					for i in range(maxi(x - 1, 0), mini(x + 2, width)):
						if mats[j][i] == GIGGLING:
							noise += 1
				new_row[x] = GIGGLING if noise >= 1 and noise <= 2 else ASLEEP
			next.append(new_row)
		mats = next


static func run(size: int) -> int:
	var hall := Hall.new(18, 12)
	var checksum := 0
	for tick in size:
		hall.tickle(tick * 7, tick * 5)
		hall.step()
		var awake := 0
		for row in hall.mats:
			awake += row.size() - row.count(ASLEEP)
		checksum = (checksum * 31 + awake) % 1_000_003
	return checksum
