"""Queue children for a playground slide, where the little ones sometimes go first."""

from collections import deque
from dataclasses import dataclass


@dataclass
class Child:
    age: int
    joined: int = 0
    rides: int = 0


def run(size: int) -> list[int]:
    children = [Child(age=3 + i % 7) for i in range(25)]
    waiting = deque(children)
    sliding: deque[tuple[int, Child]] = deque()
    waits: deque[int] = deque(maxlen=6)
    grumbles = 0
    for tick in range(size):
        while sliding and sliding[0][0] <= tick:
            _, child = sliding.popleft()
            child.rides += 1
            child.joined = tick
            if child.age < 5 and child.rides % 3 == 0:
                waiting.appendleft(child)
            else:
                waiting.append(child)
        if waiting and len(sliding) < 4:
            child = waiting.popleft()
            waits.append(tick - child.joined)
            sliding.append((tick + 2 + child.age % 4, child))
            if sum(waits) > 22 * len(waits):
                grumbles += 1
    return [grumbles, len(waiting), sum(c.rides * c.age for c in children)]
