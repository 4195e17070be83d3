enum Outcome { LOADED, FULL, TOO_DAMP, CRACKED }


class Kiln:
	var shelves: int
	var pots: Array[int] = []
	var last_pieces := 0

	func _init(p_shelves: int) -> void:
		shelves = p_shelves

	func load_pot(thickness: int, water: int) -> Outcome:
		if water > 16:
			return Outcome.TOO_DAMP
		if thickness < 3 and water > 6:
			last_pieces = water / thickness
			return Outcome.CRACKED
		if pots.size() == shelves:
			return Outcome.FULL
		pots.append(thickness)
		return Outcome.LOADED

	func fire() -> int:
		var clay := 0
		for pot in pots:
			clay += pot
		pots.clear()
		return clay


static func run(size: int) -> Array[int]:
	var kiln := Kiln.new(12)
	var loaded := 0
	var fired := 0
	var mosaic := 0
	var drying := 0
	for pot in size:
		var thickness := pot * 7 % 11 + 1
		var water := pot * 5 % 19
		match kiln.load_pot(thickness, water):
			Outcome.LOADED:
				loaded += 1
			Outcome.FULL:
				fired += kiln.fire()
				kiln.load_pot(thickness, water)
			Outcome.CRACKED:
				mosaic += kiln.last_pieces
			_:
				drying += 1
	return [loaded, fired, mosaic, drying]
