"""A* over a weighted tile map."""

import math
from enum import Enum
from typing import Final, NamedTuple

MAP: Final = ("S..~~...", ".##~~.#.", ".#...^#.", ".#.##^..", "...#...G")
COSTS: Final[dict[str, float]] = {".": 1, "~": 2.5, "^": 4, "S": 1, "G": 1}


class Point(NamedTuple):
    x: int
    y: int

    def moved(self, way: "Way") -> "Point":
        dx, dy = way.value
        return Point(self.x + dx, self.y + dy)

    @property
    def inside(self) -> bool:
        return 0 <= self.y < len(MAP) and 0 <= self.x < len(MAP[0])


class Way(Enum):
    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)

    @property
    def opposite(self) -> "Way":
        return Way((-self.value[0], -self.value[1]))


def find(mark: str) -> Point:
    return next(Point(x, y) for y, row in enumerate(MAP) for x, c in enumerate(row) if c == mark)


def search(start: Point, goal: Point) -> tuple[list[Point], float] | None:
    best: dict[Point, float] = {start: 0}
    came: dict[Point, Point | None] = {start: None}
    frontier = [(0.0, start)]
    while frontier:
        frontier.sort(reverse=True)
        _, here = frontier.pop()
        if here == goal:
            break
        for way in Way:
            there = here.moved(way)
            if not there.inside or (tile := MAP[there.y][there.x]) not in COSTS:
                continue
            cost = best[here] + COSTS[tile]
            if cost < best.get(there, math.inf):
                best[there], came[there] = cost, here
                frontier.append((cost + math.dist(there, goal), there))
    else:
        return None
    path = []
    step: Point | None = goal
    while step:
        path.append(step)
        step = came[step]
    return path[::-1], best[goal]


def main() -> list[str]:
    found = search(find("S"), find("G"))
    assert found is not None, "the map has a way through"
    path, cost = found
    turns = [Way((b.x - a.x, b.y - a.y)) for a, b in zip(path, path[1:])]
    return [
        f"{cost} over {len(path)} tiles, {path[:2]}",
        "".join(way.name[0] for way in turns),
        str([way.opposite for way in turns[:2]]),
        f"{search(Point(0, 0), Point(1, 1))} {search(Point(0, 0), Point(1, 0))}",
        f"{path[1]._replace(y=9)} {path[1]._asdict()} {Point._fields} {tuple(path[1])} {path[0] == (0, 0)}",
    ]
