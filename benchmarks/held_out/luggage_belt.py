"""An airport game: bags circle on a belt while a line of travellers waits for theirs."""

from collections import deque

SLOTS = 16
EMPTY = 0
COLOURS = 6


class Hall:
    def __init__(self) -> None:
        self.belt = deque([EMPTY] * SLOTS)
        self.chute: deque[int] = deque()
        self.travellers: deque[int] = deque()
        self.collected = 0

    def land(self, flight: int) -> None:
        for seat in range(4):
            colour = 1 + (flight * 5 + seat * seat) % COLOURS
            self.chute.append(colour)
            if seat == 3:
                self.travellers.appendleft(colour)
            else:
                self.travellers.append(colour)

    def tick(self) -> None:
        self.belt.rotate(1)
        if self.chute and self.belt[0] == EMPTY:
            self.belt[0] = self.chute.popleft()
        bag = self.belt[SLOTS // 2]
        if bag != EMPTY and self.travellers:
            wanted = self.travellers.popleft()
            if wanted == bag:
                self.belt[SLOTS // 2] = EMPTY
                self.collected += bag
            else:
                self.travellers.append(wanted)


def run(size: int) -> int:
    hall = Hall()
    waiting = 0
    for minute in range(size):
        if minute % 5 == 0 and len(hall.travellers) < 12:
            hall.land(minute // 5)
        hall.tick()
        waiting += len(hall.travellers)
    return hall.collected * 100 + waiting
