"""Drops of glaze blend around a spinning vase for `size` turns of the wheel."""

AROUND = 24
TALL = 12
SHADES = 7
BRUSH = [[0, 2, 0], [1, 3, 1], [0, 1, 0]]


def blend(vase: list[list[int]], row: int, column: int) -> int:
    total = sum(
        weight * vase[row + r - 1][(column + c - 1) % AROUND]
        for r, weights in enumerate(BRUSH)
        if 0 <= row + r - 1 < TALL
        for c, weight in enumerate(weights)
    )
    return total % SHADES


def run(size: int) -> list[int | str]:
    vase = [[0] * AROUND for _ in range(TALL)]
    painted = 0
    for turn in range(size):
        vase[turn % TALL][turn * 5 % AROUND] = turn % (SHADES - 1) + 1
        vase = [[blend(vase, row, column) for column in range(AROUND)] for row in range(TALL)]
        painted += sum(1 for band in vase for shade in band if shade)
    picture = ["".join(str(shade) for shade in band) for band in vase]
    return [painted, *picture]
