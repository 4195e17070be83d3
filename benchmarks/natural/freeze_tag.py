"""Freeze tag in a wraparound playground, played as a cellular automaton."""

ROWS = 12
COLS = 16


def frozen_around(yard: list[list[int]], row: int, col: int) -> int:
    return sum(
        yard[(row + dr) % ROWS][(col + dc) % COLS] for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc
    )


def step(yard: list[list[int]]) -> list[list[int]]:
    after = [[0] * COLS for _ in range(ROWS)]
    for row in range(ROWS):
        for col in range(COLS):
            nearby = frozen_around(yard, row, col)
            if yard[row][col]:
                after[row][col] = 1 if 2 <= nearby <= 4 else 0
            elif nearby == 3:
                after[row][col] = 1
    return after


def run(size: int) -> list[int]:
    yard = [[int((r * r + c * 3 + r * c) % 7 < 2) for c in range(COLS)] for r in range(ROWS)]
    history = []
    for whistle in range(size):
        yard[whistle % ROWS][whistle * 5 % COLS] = 1
        yard = step(yard)
        history.append(sum(cell for line in yard for cell in line))
    return history
