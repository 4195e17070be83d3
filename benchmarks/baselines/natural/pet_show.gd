enum Species { CAT = 1, DOG, RABBIT }

class Entrant:
	var number: int
	var species: Species
	var age: int
	var score := 0

	func _init(p_number: int, p_species: Species, p_age: int) -> void:
		number = p_number
		species = p_species
		age = p_age

static func ranks_above(a: Entrant, b: Entrant) -> bool:
	return a.score > b.score if a.score != b.score else a.number < b.number

static func run(size: int) -> Array[int]:
	var kinds := Species.values()
	var entrants: Array[Entrant] = []
	for n in 30:
		entrants.append(Entrant.new(n, kinds[n % 3], n * 5 % 13))
	var podium := 0
	var veterans := 0
	for show in size:
		for entrant in entrants:
			entrant.score = (entrant.number * 37 + show * (entrant.age + 3)) % 50
		for species: Species in kinds:
			var ring: Array[Entrant] = []
			for e in entrants:
				if e.species == species and e.score >= 10:
					ring.append(e)
			if ring.is_empty():
				continue
			var ranked: Array[Entrant] = ring.duplicate()
			ranked.sort_custom(ranks_above)
			for i in mini(3, ranked.size()):
				podium += (i + 1) * ranked[i].number
			var oldest := ring[0]
			for e in ring:
				if e.age > oldest.age:
					oldest = e
			veterans += oldest.number * species
	return [podium, veterans]
