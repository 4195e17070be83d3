"""Fireflies in a wrap-around meadow light up beside two lit neighbours, then rest."""

SIDE = 18
DARK = 0
LIT = 1
RESTING = 2


def lit_around(meadow: list[list[int]], x: int, y: int) -> int:
    count = 0
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if (dx or dy) and meadow[(y + dy) % SIDE][(x + dx) % SIDE] == LIT:
                count += 1
    return count


def step(meadow: list[list[int]]) -> list[list[int]]:
    after = [[DARK] * SIDE for _ in range(SIDE)]
    for y, row in enumerate(meadow):
        for x, state in enumerate(row):
            if state == LIT:
                after[y][x] = RESTING
            elif state == DARK and lit_around(meadow, x, y) == 2:
                after[y][x] = LIT
    return after


def run(size: int) -> int:
    meadow = [[LIT if (x * x + y * 5 + x * y) % 7 == 0 else DARK for x in range(SIDE)] for y in range(SIDE)]
    flashes = 0
    for tick in range(size):
        meadow[tick * 5 % SIDE][tick * 7 % SIDE] = LIT
        meadow = step(meadow)
        flashes += sum(row.count(LIT) for row in meadow)
    return flashes
