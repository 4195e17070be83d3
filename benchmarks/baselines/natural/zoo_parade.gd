enum Habitat { JUNGLE, DESERT, ARCTIC }


class Animal:
	var tag: int
	var habitat: Habitat
	var height: int
	var energy: int

	func _init(p_tag: int, p_habitat: Habitat, p_height: int, p_energy: int) -> void:
		tag = p_tag
		habitat = p_habitat
		height = p_height
		energy = p_energy


static func run(size: int) -> Array[int]:
	var animals: Array[Animal] = []
	for i in 42:
		animals.append(Animal.new(i, (i % 3) as Habitat, 30 + i * 37 % 101, i * 5 % 9))
	var applause := 0
	var naps := 0
	for day in size:
		for habitat: Habitat in Habitat.values():
			var ready: Array[Animal] = []
			for a in animals:
				if a.habitat == habitat and a.energy >= 2:
					ready.append(a)
			if ready.is_empty():
				continue
			var leader := ready[0]
			for a in ready:
				if a.energy > leader.energy:
					leader = a
			applause += leader.tag
			ready.sort_custom(func(a: Animal, b: Animal) -> bool: return a.height < b.height)
			for i in mini(5, ready.size()):
				var animal := ready[i]
				applause += (i + 1) * animal.height
				animal.energy -= 2
		var sleepiest := animals[0]
		for a in animals:
			if a.energy < sleepiest.energy:
				sleepiest = a
		naps += sleepiest.tag
		for animal in animals:
			animal.energy = mini(animal.energy + 1, 9)
	return [applause, naps]
