"""Turns a sushi conveyor belt past a queue of diners, where regulars may jump the line."""

from collections import deque
from dataclasses import dataclass


@dataclass
class Diner:
    wants: int
    arrived: int


def run(size: int) -> list[int]:
    belt = deque(i * 3 % 5 for i in range(14))
    line: deque[Diner] = deque()
    served = waited = turned_away = 0
    for tick in range(size):
        if tick % 3 == 0:
            diner = Diner(tick * tick // 7 % 5, tick)
            if len(line) >= 20:
                turned_away += 1
            elif tick % 33 == 0:
                line.appendleft(diner)
            else:
                line.append(diner)
        if line and line[0].wants == belt[0]:
            waited += tick - line.popleft().arrived
            served += 1
            belt[0] = served % 5
        belt.rotate(1)
        if tick % 10 == 0:
            belt[-1] = tick // 10 % 5
    return [served, waited, turned_away, len(line)]
