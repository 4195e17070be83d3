const HANDS := 6


class Classroom:
	var side: int
	var fingers: Array[PackedInt32Array] = []

	func _init(p_side: int) -> void:
		side = p_side
		for y in side:
			var row := PackedInt32Array()
			for x in side:
				@warning_ignore("integer_division")
				row.append((x * y + x / 2) % HANDS)
			fingers.append(row)

	func peek(x: int, y: int) -> int:
		var total := 0
		for j in range(maxi(0, y - 1), mini(side, y + 2)):
			var row := fingers[j]
			for i in range(maxi(0, x - 1), mini(side, x + 2)):
				total += row[i]
		return total

	func call_out(number: int) -> void:
		var next: Array[PackedInt32Array] = []
		for y in side:
			var row := PackedInt32Array()
			row.resize(side)
			for x in side:
				row[x] = (peek(x, y) + number) % HANDS
			next.append(row)
		fingers = next

	func fists() -> int:
		var total := 0
		for row in fingers:
			total += row.count(0)
		return total


static func run(size: int) -> Array[int]:
	var room := Classroom.new(13)
	var fists := 0
	for number in size:
		room.call_out(number)
		fists += room.fists()
	var result: Array[int] = [fists]
	for row in room.fingers:
		var total := 0
		for shown in row:
			total += shown
		result.append(total)
	return result
