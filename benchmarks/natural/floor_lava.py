"""The floor is lava: hop from cushion to cushion and trace the way to the sofa."""

from typing import TypeAlias

Spot: TypeAlias = tuple[int, int]

ROOM = 16
DOOR = (0, 0)
SOFA = (ROOM - 1, ROOM - 1)


def hops(spot: Spot) -> list[Spot]:
    x, y = spot
    return [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1), (x + 2, y), (x, y + 2)]


def find_route(cushions: set[Spot]) -> list[Spot] | None:
    came_from: dict[Spot, Spot] = {DOOR: DOOR}
    stack = [DOOR]
    while stack:
        here = stack.pop()
        if here == SOFA:
            route = [here]
            while here != DOOR:
                here = came_from[here]
                route.append(here)
            return route[::-1]
        for there in hops(here):
            if there in cushions and there not in came_from:
                came_from[there] = here
                stack.append(there)
    return None


def run(size: int) -> list[int]:
    escapes = 0
    landings: dict[Spot, int] = {}
    for game in range(size):
        cushions = {DOOR, SOFA}
        for x in range(ROOM):
            for y in range(ROOM):
                if (x * 31 + y * y * 17 + x * y * game + game) % 11 < 7:
                    cushions.add((x, y))
        route = find_route(cushions)
        if route is not None:
            escapes += 1
            for spot in route:
                landings[spot] = landings.get(spot, 0) + 1
    wear = sum((x + 2 * y) * count for (x, y), count in landings.items())
    return [escapes, len(landings), wear]
