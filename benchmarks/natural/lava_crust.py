"""Lava spreads, cools and grows grass again on a wrap-around volcano map for `size` turns."""

COLUMNS = 26
ROWS = 18
GRASS, LAVA, CRUST, ASH = range(4)


def lava_near(land: list[list[int]], row: int, column: int) -> int:
    return sum(
        land[r % ROWS][c % COLUMNS] == LAVA
        for r in range(row - 1, row + 2)
        for c in range(column - 1, column + 2)
    )


def next_state(land: list[list[int]], row: int, column: int) -> int:
    state = land[row][column]
    if state != GRASS:
        return (state + 1) % 4
    return LAVA if lava_near(land, row, column) in (2, 3) else GRASS


def run(size: int) -> list[int]:
    land = [[GRASS] * COLUMNS for _ in range(ROWS)]
    history = []
    for turn in range(size):
        if turn % 4 == 0:
            row, column = turn * 5 % ROWS, turn * 7 % COLUMNS
            land[row][column] = land[row][column - 1] = LAVA
        land = [[next_state(land, r, c) for c in range(COLUMNS)] for r in range(ROWS)]
        history.append(sum(strip.count(LAVA) for strip in land))
    history.append(sum(1 for strip in land for state in strip if state == ASH))
    return history
