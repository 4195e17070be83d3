## Score a sports day of sack races by house.

enum House { RED, BLUE, GREEN }
enum Outcome { FINISHED, FELL }

const POINTS: Array[int] = [8, 5, 3, 1]


class Racer:
	var bib: int
	var house: House
	var time := 0
	var medals := 0
	var outcome := Outcome.FINISHED

	func _init(p_bib: int, p_house: House) -> void:
		bib = p_bib
		house = p_house


static func run(size: int) -> Array[int]:
	var racers: Array[Racer] = []
	for bib in 14:
		racers.append(Racer.new(bib, (bib % 3) as House))
	var scores: Array[int] = [0, 0, 0]
	var cheers := 0
	for heat in size:
		for racer in racers:
			var luck := (heat * 31 + racer.bib * racer.bib * 17 + heat * racer.bib) % 97
			racer.time = (200 + luck) * 20 + racer.bib
			racer.outcome = Outcome.FELL if luck % 7 == 0 else Outcome.FINISHED
		var finishers: Array[Racer] = []
		for r in racers:
			if r.outcome == Outcome.FINISHED:
				finishers.append(r)
		if finishers.is_empty():
			continue
		finishers.sort_custom(func(a: Racer, b: Racer) -> bool: return a.time < b.time)
		for place in mini(POINTS.size(), finishers.size()):
			var racer := finishers[place]
			scores[racer.house] += POINTS[place]
			racer.medals += 1
		var underdog := finishers[0]
		for r in finishers:
			if r.medals < underdog.medals:
				underdog = r
		cheers += underdog.bib + scores.find(scores.max())
	scores.append(cheers)
	return scores
