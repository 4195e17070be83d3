"""Players type a column to drop a counter in, and bad entries lose the turn."""

COLUMNS = 7
DEPTH = 6
TYPED = ["3", "4", "1", "four", "7", "2", "4", "9", "5", "6", "4", "3", "", "2", "4", "5", "3"]


class IllegalMove(Exception):
    pass


def drop(heights: list[int], column: int) -> int:
    if not 1 <= column <= COLUMNS:
        raise IllegalMove(f"there is no column {column}")
    if heights[column - 1] == DEPTH:
        raise IllegalMove(f"column {column} is full")
    heights[column - 1] += 1
    return heights[column - 1]


def run(size: int) -> list[int]:
    score = 0
    typos = 0
    illegal = 0
    for game in range(size):
        heights = [0] * COLUMNS
        for turn in range(40):
            text = TYPED[(game + turn * 3) % len(TYPED)]
            try:
                score += drop(heights, int(text))
            except ValueError:
                typos += 1
            except IllegalMove:
                illegal += 1
    return [score, typos, illegal]
