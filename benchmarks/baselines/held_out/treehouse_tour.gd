class Room:
	var number: int
	var acorns: int
	var above: Array[Room] = []

	func _init(p_number: int, floors: int) -> void:
		number = p_number
		acorns = number * 7 % 10
		if floors > 0:
			for i in 2 + number % 2:
				above.append(Room.new(number * 3 + i, floors - 1))

	func walk() -> Array[Room]:
		var rooms: Array[Room] = []
		_collect(rooms)
		return rooms

	func first_stocked(at_least: int) -> Room:
		if acorns >= at_least:
			return self
		for room in above:
			var found := room.first_stocked(at_least)
			if found:
				return found
		return null

	func _collect(rooms: Array[Room]) -> void:
		rooms.append(self)
		for room in above:
			room._collect(rooms)


static func run(size: int) -> Array[int]:
	var treehouse := Room.new(1, 4)
	var gathered := 0
	var picnics := 0
	for tour in size:
		for room in treehouse.walk():
			room.acorns += (room.number + tour) % 3
		var picnic := treehouse.first_stocked(10)
		if picnic:
			picnics += picnic.number
		for room in treehouse.walk():
			if room.acorns >= 9:
				gathered += room.acorns
				room.acorns = 0
	var left := 0
	for room in treehouse.walk():
		left += room.acorns
	return [gathered, picnics, left]
