enum Ore { SLAG, COAL, IRON, GOLD }

const PRICES: Dictionary[Ore, int] = {Ore.COAL: 2, Ore.IRON: 7, Ore.GOLD: 31}

class Lump:
	var ore: Ore
	var weight: int

	func _init(p_ore: Ore, p_weight: int) -> void:
		ore = p_ore
		weight = p_weight

	func worth() -> int:
		return PRICES[ore] * weight

static func worth_more(a: Lump, b: Lump) -> bool:
	var difference := a.worth() - b.worth()
	return difference > 0 if difference != 0 else a.weight > b.weight

static func run(size: int) -> Array[int]:
	var earned := 0
	var heaviest := 0
	for shift in size:
		var haul: Array[Lump] = []
		for i in 16:
			haul.append(Lump.new(((i + shift + i / 3) % 4) as Ore, (i * 11 + shift) % 29 + 1))
		var useful: Array[Lump] = haul.filter(func(lump: Lump) -> bool: return lump.ore != Ore.SLAG)
		useful.sort_custom(worth_more)
		var room := 70
		for lump in useful:
			if lump.weight <= room:
				room -= lump.weight
				earned += lump.worth()
		var biggest := haul[0]
		for lump in haul:
			if lump.weight > biggest.weight:
				biggest = lump
		heaviest += biggest.ore
	return [earned, heaviest]
