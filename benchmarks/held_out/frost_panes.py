"""Frost grows and thaws on a wrap-around window pane in a winter puzzle game."""

ROWS = 12
COLUMNS = 14
THICKEST = 4
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def frozen_neighbours(pane: list[list[int]], row: int, column: int) -> int:
    return sum(1 for dr, dc in AROUND if pane[(row + dr) % ROWS][(column + dc) % COLUMNS] > 0)


def step(pane: list[list[int]]) -> list[list[int]]:
    result = [[0] * COLUMNS for _ in range(ROWS)]
    for row in range(ROWS):
        for column in range(COLUMNS):
            thickness = pane[row][column]
            frozen = frozen_neighbours(pane, row, column)
            if thickness == 0:
                result[row][column] = 1 if frozen in (1, 3) else 0
            elif frozen < 6:
                result[row][column] = (thickness + 1) % (THICKEST + 1)
    return result


def run(size: int) -> int:
    pane = [[int((r * 5 + c * 3) % 17 == 0) for c in range(COLUMNS)] for r in range(ROWS)]
    checksum = 0
    for tick in range(size):
        pane[tick % ROWS][tick * 3 % COLUMNS] = 1
        pane = step(pane)
        ice = sum(cell for line in pane for cell in line)
        checksum = (checksum * 31 + ice) % 1_000_003
    return checksum
