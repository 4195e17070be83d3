const BLEND: Array[Array] = [[1, 2, 1], [2, 0, 2], [1, 2, 1]]
const THREADS = ".-+o#"


class Quilt:
	var side: int
	var patches: Array[Array] = []
	var spare: Array[Array]

	func _init(p_side: int) -> void:
		side = p_side
		for y in side:
			var row: Array[int] = []
			for x in side:
				row.append((x * y + x) % THREADS.length())
			patches.append(row)
		spare = patches.duplicate(true)

	func shimmer() -> int:
		var changed := 0
		for y in range(1, side - 1):
			for x in range(1, side - 1):
				var mix := 0
				for j in 3:
					for i in 3:
						mix += BLEND[j][i] * patches[y + j - 1][x + i - 1]
				var old: int = patches[y][x]
				var colour := (old + mix / 3) % THREADS.length()
				if colour != old:
					changed += 1
				spare[y][x] = colour
		var previous := patches
		patches = spare
		spare = previous
		return changed

	func picture() -> Array[String]:
		var lines: Array[String] = []
		for row in patches:
			var line := ""
			for colour: int in row:
				line += THREADS[colour]
			lines.append(line)
		return lines


static func run(size: int) -> Array[String]:
	var quilt := Quilt.new(18)
	var changes := 0
	for i in size:
		changes += quilt.shimmer()
	var result := quilt.picture()
	result.append(str(changes))
	return result
