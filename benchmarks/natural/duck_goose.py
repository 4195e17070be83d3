"""Duck, duck, goose: the picker walks round the ring and races for a seat."""

from collections import deque

RING = 14


def speed(child: int, chase: int) -> int:
    return (child * 7 + chase * 3 + child * chase) % 10


def run(size: int) -> list[int]:
    circle = deque(range(1, RING + 1))
    recent: deque[int] = deque(maxlen=4)
    picker = 0
    tagged = [0] * (RING + 1)
    for chase in range(size):
        ducks = 1 + (picker + chase) % 5
        circle.rotate(-ducks)
        while circle[0] in recent:
            circle.append(circle.popleft())
        goose = circle.popleft()
        recent.append(goose)
        if speed(goose, chase) > speed(picker, chase):
            tagged[picker] += 1
            circle.appendleft(goose)
        else:
            circle.append(picker)
            picker = goose
    return tagged + list(circle)
