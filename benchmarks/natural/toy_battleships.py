"""A referee checks the squares that children call out in a game of battleships."""

COLUMNS = "ABCDEFGH"
SIDE = len(COLUMNS)
CALLS = [
    f"{letter}{row}" for letter in "ABCDEFGHJ" for row in ("1", "2", "3", "4", "5", "6", "7", "8", "9", "x")
]


class RepeatedShotError(Exception):
    """The square has been called already."""


def parse(call: str) -> int:
    column = COLUMNS.index(call[0])
    row = int(call[1:])
    if not 1 <= row <= SIDE:
        raise ValueError(f"row {row} is off the board")
    return (row - 1) * SIDE + column


class Board:
    def __init__(self) -> None:
        self.called = [False] * SIDE**2

    def fire(self, square: int) -> bool:
        if self.called[square]:
            raise RepeatedShotError
        self.called[square] = True
        return square % 5 == 2


def run(size: int) -> str:
    hits = nonsense = repeats = 0
    for game in range(size):
        board = Board()
        for shot in range(40):
            call = CALLS[(game * 7 + shot * 13 + shot * shot // 9) % len(CALLS)]
            try:
                if board.fire(parse(call)):
                    hits += 1
            except ValueError:
                nonsense += 1
            except RepeatedShotError:
                repeats += 1
    return f"{hits} hits, {nonsense} nonsense, {repeats} repeats"
