enum House { RED, GREEN, BLUE, YELLOW }
enum Egg { SAFE, DROPPED, GLUED }

const PRIZES: Array[int] = [5, 3, 1]


class Finish:
	var lane: int
	var house: House
	var tenths: int
	var egg: Egg

	func _init(p_lane: int, p_house: House, p_tenths: int, p_egg: Egg) -> void:
		lane = p_lane
		house = p_house
		tenths = p_tenths
		egg = p_egg


static func finish(heat: int, lane: int) -> Finish:
	var luck := (heat * 31 + lane * lane * 7) % 19
	var egg := Egg.GLUED if luck == 0 else Egg.DROPPED if luck < 5 else Egg.SAFE
	return Finish.new(lane, ((heat + lane) % 4) as House, 150 + (heat * 13 + lane * 47) % 101, egg)


static func run(size: int) -> Array[String]:
	var points: Array[int] = [0, 0, 0, 0]
	for heat in size:
		var results: Array[Finish] = []
		for lane in 10:
			results.append(finish(heat, lane))
		var clean: Array[Finish] = []
		var unluckiest: Finish = null
		for result in results:
			if result.egg == Egg.SAFE:
				clean.append(result)
			elif result.egg == Egg.DROPPED and (unluckiest == null or result.tenths > unluckiest.tenths):
				unluckiest = result
		clean.sort_custom(func(a: Finish, b: Finish) -> bool: return a.tenths < b.tenths)
		for place in mini(PRIZES.size(), clean.size()):
			points[clean[place].house] += PRIZES[place]
		if unluckiest != null:
			points[unluckiest.house] += 1
	var names := House.keys()
	var report: Array[String] = []
	for house in points.size():
		report.append("%s %d" % [names[house], points[house]])
	report.append(names[points.find(points.max())])
	return report
