"""Penguins queue for a ski lift, ride up and slide back down for `size` ticks."""

from collections import deque
from dataclasses import dataclass

SEATS = 3
CHAIRS = 8


@dataclass
class Penguin:
    number: int
    joined: int = 0
    rides: int = 0


def run(size: int) -> list[int]:
    penguins = [Penguin(number) for number in range(60)]
    queue = deque(penguins)
    lift: deque[list[Penguin]] = deque([] for _ in range(CHAIRS))
    slope: deque[tuple[int, Penguin]] = deque()
    waited = longest = 0
    for tick in range(size):
        chair: list[Penguin] = []
        while queue and len(chair) < SEATS:
            penguin = queue.popleft()
            waited += tick - penguin.joined
            chair.append(penguin)
        lift.append(chair)
        for penguin in lift.popleft():
            penguin.rides += 1
            slope.append((tick + 5, penguin))
        while slope and slope[0][0] <= tick:
            _, penguin = slope.popleft()
            penguin.joined = tick
            if (penguin.rides + penguin.number) % 7 == 0:
                queue.appendleft(penguin)
            else:
                queue.append(penguin)
        longest = max(longest, len(queue))
    return [waited, longest, queue[0].number, max(penguin.rides for penguin in penguins)]
