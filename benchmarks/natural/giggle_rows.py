"""Giggles spread through rows of children who are trying to keep a straight face."""

ROWS = 14
COLS = 18

Hall = list[list[int]]


def giggling_nearby(hall: Hall, row: int, col: int) -> int:
    return sum(
        hall[(row + dr) % ROWS][(col + dc) % COLS] for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc
    )


def step(hall: Hall) -> Hall:
    after = [[0] * COLS for _ in range(ROWS)]
    for row in range(ROWS):
        for col in range(COLS):
            nearby = giggling_nearby(hall, row, col)
            if nearby == 3 or (hall[row][col] and nearby in (2, 4)):
                after[row][col] = 1
    return after


def run(size: int) -> list[int]:
    hall = [[int((r * r + c * 5 + r * c) % 7 < 2) for c in range(COLS)] for r in range(ROWS)]
    giggles = 0
    for tick in range(size):
        hall[tick % ROWS][tick * 5 % COLS] = 1
        hall = step(hall)
        giggles += sum(cell for row in hall for cell in row)
    return [giggles] + [sum(row) for row in hall]
