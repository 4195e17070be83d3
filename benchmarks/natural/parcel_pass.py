"""Play pass the parcel, replaying the music when it stops on a recent winner."""

from collections import deque

CHILDREN = 12


def play(party: int, recent: deque[int], sweets: list[int]) -> int:
    circle = deque(range(CHILDREN))
    layer = 0
    while len(circle) > 1:
        layer += 1
        circle.rotate(-((party + layer * layer) % 7 + 1))
        if circle[0] in recent:
            circle.append(circle.popleft())
        sweets[circle.popleft()] += layer
    return circle[0]


def run(size: int) -> list[int]:
    recent: deque[int] = deque(maxlen=3)
    sweets = [0] * CHILDREN
    for party in range(size):
        winner = play(party, recent, sweets)
        recent.append(winner)
        sweets[winner] += 20
    return sweets + list(recent)
