enum Colour { RED, YELLOW, GREEN, BLUE }

const COLOUR_COUNT := 4


class Crayon:
	var serial: int
	var colour: Colour
	var length: int

	func _init(p_serial: int) -> void:
		serial = p_serial
		colour = (serial % COLOUR_COUNT) as Colour
		length = 400 + serial * 37 % 300


static func shorter(a: Crayon, b: Crayon) -> bool:
	if a.length != b.length:
		return a.length < b.length
	return a.serial < b.serial


static func longest(crayons: Array[Crayon]) -> Crayon:
	var best := crayons[0]
	for crayon in crayons:
		if crayon.length > best.length:
			best = crayon
	return best


static func run(size: int) -> Array[String]:
	var box: Array[Crayon] = []
	for serial in 24:
		box.append(Crayon.new(serial))
	var made := box.size()
	for turn in size:
		var called := ((turn + turn / 5) % COLOUR_COUNT) as Colour
		var matching: Array[Crayon] = []
		for crayon in box:
			if crayon.colour == called:
				matching.append(crayon)
		var chosen := longest(box if matching.is_empty() else matching)
		chosen.length -= 20 + turn % 30
		if turn % 10 == 9:
			box = box.filter(func(crayon: Crayon) -> bool: return crayon.length > 150)
			box.sort_custom(shorter)
			while box.size() < 24:
				box.append(Crayon.new(made))
				made += 1
	var result: Array[String] = []
	for crayon: Crayon in box.slice(0, 8):
		result.append("%s #%d %d" % [Colour.find_key(crayon.colour), crayon.serial, crayon.length])
	return result
