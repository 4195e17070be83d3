"""A hot potato goes round the ring; whoever holds it when the music stops is out."""

from collections import deque

CHILDREN = 14


def play(game: int) -> int:
    ring = deque(range(CHILDREN))
    bench: deque[int] = deque()
    song = 0
    while len(ring) > 1:
        song += 1
        beats = (game + song * song) % 9 + 1
        ring.rotate(-beats)
        bench.append(ring.popleft())
        if song % 4 == 0:
            # The child who has sat out longest gets another go.
            ring.append(bench.popleft())
    return ring[0]


def run(size: int) -> list[int]:
    wins = [0] * CHILDREN
    for game in range(size):
        wins[play(game)] += 1
    return wins
