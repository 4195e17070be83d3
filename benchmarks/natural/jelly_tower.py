"""Jelly beans pile up on a tray, and any tower of four topples onto its neighbours."""

ROWS = 15
COLS = 21


def topple(tray: list[list[int]]) -> tuple[list[list[int]], int]:
    after = [row[:] for row in tray]
    toppled = 0
    for r in range(ROWS):
        for c in range(COLS):
            if tray[r][c] < 4:
                continue
            toppled += 1
            after[r][c] -= 4
            if r > 0:
                after[r - 1][c] += 1
            if r < ROWS - 1:
                after[r + 1][c] += 1
            if c > 0:
                after[r][c - 1] += 1
            if c < COLS - 1:
                after[r][c + 1] += 1
    return after, toppled


def run(size: int) -> list[int]:
    tray = [[(r * 3 + c) % 4 for c in range(COLS)] for r in range(ROWS)]
    total = 0
    for tick in range(size):
        tray[tick * 7 % ROWS][tick * 11 % COLS] += 3
        tray, toppled = topple(tray)
        total += toppled
    return [total, sum(sum(row) for row in tray)]
