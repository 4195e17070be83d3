"""Whoever has had the least time on the swings gets the next one to come free."""

from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush

NAMES = ["Uma", "Vik", "Wren", "Xan", "Yara", "Zed", "Abe", "Bea", "Cal", "Dot", "Eli", "Fay"]
SWINGS = 3


@dataclass(order=True)
class Child:
    swung: int
    age: int
    number: int
    name: str = field(compare=False)
    turns: int = field(default=0, compare=False)


def run(size: int) -> list[str]:
    children = [Child(0, 4 + i * 5 % 7, i, name) for i, name in enumerate(NAMES)]
    waiting = children[:]
    heapify(waiting)
    swinging: list[tuple[int, int]] = []
    clock = 0
    for turn in range(size):
        if len(swinging) == SWINGS:
            clock, number = heappop(swinging)
            heappush(waiting, children[number])
        child = heappop(waiting)
        seconds = 20 + (turn * 13 + child.age) % 31 + child.age * 4
        child.swung += seconds
        child.turns += 1
        heappush(swinging, (clock + seconds, child.number))
    return [f"{child.name} {child.turns}" for child in children] + [f"closed at {clock}"]
