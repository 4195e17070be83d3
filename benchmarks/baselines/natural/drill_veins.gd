static func samples(state: int, count: int) -> Array[int]:
	var grades: Array[int] = []
	for i in count:
		state = state * 48271 % 2147483647
		grades.append(state % 100)
	return grades


static func veins(grades: Array[int], cutoff: int) -> Array[Array]:
	var result: Array[Array] = []
	var vein: Array[int] = []
	for grade in grades:
		if grade >= cutoff:
			vein.append(grade)
		elif not vein.is_empty():
			result.append(vein)
			vein = []
	if not vein.is_empty():
		result.append(vein)
	return result


static func run(size: int) -> Array[int]:
	var found := 0
	var longest := 0
	var peaks := 0
	for vein in veins(samples(2024, size), 45):
		found += 1
		longest = maxi(longest, vein.size())
		peaks += vein.max()
	return [found, longest, peaks]
