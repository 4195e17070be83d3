enum Role { HERO, DRAGON, JESTER }
enum Shape { TANGLED, SCUFFED, SHINY }


class Puppet:
	var number: int
	var role: Role
	var charm: int
	var wear: int
	var shows := 0

	func _init(p_number: int, p_role: Role) -> void:
		number = p_number
		role = p_role
		charm = number * 11 % 17
		wear = number % 5

	func shape() -> Shape:
		if wear >= 9:
			return Shape.TANGLED
		return Shape.SCUFFED if wear >= 4 else Shape.SHINY


static func pick_star(ready: Array[Puppet], role: Role) -> Puppet:
	var star: Puppet = null
	var star_shape := Shape.TANGLED
	for puppet in ready:
		if puppet.role != role:
			continue
		var shape := puppet.shape()
		if star == null or shape > star_shape or (shape == star_shape and puppet.charm > star.charm):
			star = puppet
			star_shape = shape
	return star


static func more_worn(a: Puppet, b: Puppet) -> bool:
	return a.wear > b.wear if a.wear != b.wear else a.number < b.number


static func more_shows(a: Puppet, b: Puppet) -> bool:
	return a.shows > b.shows if a.shows != b.shows else a.number < b.number


static func run(size: int) -> Array[int]:
	var trunk: Array[Puppet] = []
	for number in 24:
		trunk.append(Puppet.new(number, (number % 3) as Role))
	var applause := 0
	for evening in size:
		var ready: Array[Puppet] = []
		for puppet in trunk:
			if puppet.shape() > Shape.TANGLED:
				ready.append(puppet)
		for role: Role in Role.values():
			var star := pick_star(ready, role)
			if star == null:
				continue
			star.wear += 3 if role == Role.DRAGON else 2
			star.shows += 1
			applause += star.charm * star.shape()
		if evening % 3 == 2:
			var worn: Array[Puppet] = trunk.duplicate()
			worn.sort_custom(more_worn)
			for i in 2:
				worn[i].wear = 0
	trunk.sort_custom(more_shows)
	var result: Array[int] = [applause]
	for i in 6:
		result.append(trunk[i].number)
	return result
