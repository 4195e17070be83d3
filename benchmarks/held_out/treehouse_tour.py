"""Squirrels make `size` tours of a branching treehouse, gathering acorns as they go."""

from collections.abc import Iterator


class Room:
    def __init__(self, number: int, floors: int) -> None:
        self.number = number
        self.acorns = number * 7 % 10
        self.above = [Room(number * 3 + i, floors - 1) for i in range(2 + number % 2)] if floors else []

    def walk(self) -> Iterator["Room"]:
        yield self
        for room in self.above:
            yield from room.walk()


def stocked(treehouse: Room, at_least: int) -> Iterator[Room]:
    for room in treehouse.walk():
        if room.acorns >= at_least:
            yield room


def run(size: int) -> list[int]:
    treehouse = Room(1, 4)
    gathered = 0
    picnics = 0
    for tour in range(size):
        for room in treehouse.walk():
            room.acorns += (room.number + tour) % 3
        picnic = next(stocked(treehouse, 10), None)
        if picnic is not None:
            picnics += picnic.number
        for room in stocked(treehouse, 9):
            gathered += room.acorns
            room.acorns = 0
    return [gathered, picnics, sum(room.acorns for room in treehouse.walk())]
