## Play pass the parcel, replaying the music when it stops on a recent winner.

const CHILDREN := 12


static func play(party: int, recent: Array[int], sweets: Array[int]) -> int:
	var circle: Array[int] = []
	circle.assign(range(CHILDREN))
	var layer := 0
	while circle.size() > 1:
		layer += 1
		for _pass in ((party + layer * layer) % 7 + 1) % circle.size():
			circle.push_back(circle.pop_front())
		if recent.has(circle[0]):
			circle.push_back(circle.pop_front())
		var child: int = circle.pop_front()
		sweets[child] += layer
	return circle[0]


static func run(size: int) -> Array[int]:
	var recent: Array[int] = []
	var sweets: Array[int] = []
	sweets.resize(CHILDREN)
	for party in size:
		var winner := play(party, recent, sweets)
		recent.push_back(winner)
		if recent.size() > 3:
			recent.pop_front()
		sweets[winner] += 20
	sweets.append_array(recent)
	return sweets
