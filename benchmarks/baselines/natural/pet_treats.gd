class Pet:
	var greed: float
	var eaten := 0
	var buried := 0
	var visits := 0

	func _init(p_greed: float) -> void:
		greed = p_greed

	func offer(treats: int) -> void:
		visits += 1
		if randf() < greed:
			eaten += treats
		else:
			buried += treats


static func run(size: int) -> Array[int]:
	var pets: Array[Pet] = []
	for i in 12:
		pets.append(Pet.new(0.3 + i * 0.05))
	var leftovers := 0
	for day in size:
		var bag := 40 + day % 9
		pets.shuffle()
		for pet in pets:
			var handful := mini(bag, randi_range(1, 5))
			pet.offer(handful)
			bag -= handful
		leftovers += bag
	var given := 0
	var visits := 0
	for pet in pets:
		given += pet.eaten + pet.buried
		visits += pet.visits
	return [given + leftovers, visits]
