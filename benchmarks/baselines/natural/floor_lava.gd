const ROOM := 16
const DOOR := Vector2i.ZERO
const SOFA := Vector2i(ROOM - 1, ROOM - 1)
const HOPS: Array[Vector2i] = [
	Vector2i(-1, 0), Vector2i(0, -1), Vector2i(1, 0), Vector2i(0, 1), Vector2i(2, 0), Vector2i(0, 2)
]


## Returns an empty route when the sofa is out of reach.
static func find_route(cushions: Dictionary[Vector2i, bool]) -> Array[Vector2i]:
	var came_from: Dictionary[Vector2i, Vector2i] = {DOOR: DOOR}
	var stack: Array[Vector2i] = [DOOR]
	while not stack.is_empty():
		var here: Vector2i = stack.pop_back()
		if here == SOFA:
			var route: Array[Vector2i] = [here]
			while here != DOOR:
				here = came_from[here]
				route.append(here)
			route.reverse()
			return route
		for hop in HOPS:
			var there := here + hop
			if cushions.has(there) and not came_from.has(there):
				came_from[there] = here
				stack.append(there)
	return []


static func run(size: int) -> Array[int]:
	var escapes := 0
	var landings: Dictionary[Vector2i, int] = {}
	for game in size:
		var cushions: Dictionary[Vector2i, bool] = {DOOR: true, SOFA: true}
		for x in ROOM:
			for y in ROOM:
				if (x * 31 + y * y * 17 + x * y * game + game) % 11 < 7:
					cushions[Vector2i(x, y)] = true
		var route := find_route(cushions)
		if not route.is_empty():
			escapes += 1
			for spot in route:
				landings[spot] = landings.get(spot, 0) + 1
	var wear := 0
	for spot in landings:
		wear += (spot.x + 2 * spot.y) * landings[spot]
	return [escapes, landings.size(), wear]
