"""A yard of children copy any hand sign that enough neighbours beat them with."""

SIDE = 16
SIGNS = 3
THRESHOLD = 3

Yard = list[list[int]]


def showing(yard: Yard, row: int, col: int, sign: int) -> int:
    return sum(
        yard[(row + dr) % SIDE][(col + dc) % SIDE] == sign
        for dr in (-1, 0, 1)
        for dc in (-1, 0, 1)
        if dr or dc
    )


def next_sign(yard: Yard, row: int, col: int) -> int:
    sign = yard[row][col]
    stronger = (sign + 1) % SIGNS
    return stronger if showing(yard, row, col, stronger) >= THRESHOLD else sign


def run(size: int) -> list[int]:
    yard = [[(r * r + c * 5 + r * c // 3) % SIGNS for c in range(SIDE)] for r in range(SIDE)]
    totals = [0] * SIGNS
    for _ in range(size):
        yard = [[next_sign(yard, r, c) for c in range(SIDE)] for r in range(SIDE)]
        for sign in range(SIGNS):
            totals[sign] += sum(row.count(sign) for row in yard)
    return totals
