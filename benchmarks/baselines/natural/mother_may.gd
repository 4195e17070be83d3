const STRIDES: Dictionary[String, int] = {"baby": 1, "bunny": 2, "scissor": 3, "giant": 5}
const ASKS: Array[String] = ["baby", "giant", "bunny", "rocket", "scissor", "baby", "bunny"]
const FINISH := 40

enum Answer { YES, MANNERS, UNKNOWN, GREEDY }


## Returns the answer in x, and the distance (or the excess, if greedy) in y.
static func ask(kind: String, count: int, polite: bool) -> Vector2i:
	if not polite:
		return Vector2i(Answer.MANNERS, 0)
	if not STRIDES.has(kind):
		return Vector2i(Answer.UNKNOWN, 0)
	var distance := STRIDES[kind] * count
	if distance > 12:
		return Vector2i(Answer.GREEDY, distance - 12)
	return Vector2i(Answer.YES, distance)


static func run(size: int) -> Array[int]:
	var places: Array[int] = [0, 0, 0, 0, 0]
	var wins := 0
	var restarts := 0
	var refusals := 0
	for turn in size:
		var child := turn % places.size()
		var reply := ask(ASKS[turn % ASKS.size()], turn % 4 + 1, turn % 53 != 0)
		match reply.x:
			Answer.YES:
				places[child] += reply.y
				if places[child] >= FINISH:
					places[child] = 0
					wins += 1
			Answer.MANNERS:
				places[child] = 0
				restarts += 1
			Answer.GREEDY:
				places[child] = maxi(0, places[child] - reply.y)
			Answer.UNKNOWN:
				refusals += 1
	var result: Array[int] = [wins, restarts, refusals]
	result.append_array(places)
	return result
