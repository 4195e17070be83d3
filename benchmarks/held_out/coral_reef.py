"""Three kinds of coral take turns overgrowing each other for `size` seasons."""

COLUMNS = 22
ROWS = 16
KINDS = 3
CROWD = 3


class Reef:
    def __init__(self) -> None:
        self.cells = [[(x * x + y * 5 + x * y // 3) % KINDS for x in range(COLUMNS)] for y in range(ROWS)]

    def rivals(self, x: int, y: int, kind: int) -> int:
        return sum(
            self.cells[j % ROWS][i % COLUMNS] == kind
            for j in range(y - 1, y + 2)
            for i in range(x - 1, x + 2)
        )

    def grow(self) -> None:
        grown = [row[:] for row in self.cells]
        for y in range(ROWS):
            for x in range(COLUMNS):
                rival = (self.cells[y][x] + 1) % KINDS
                if self.rivals(x, y, rival) >= CROWD:
                    grown[y][x] = rival
        self.cells = grown

    def cover(self, kind: int) -> int:
        return sum(row.count(kind) for row in self.cells)


def run(size: int) -> list[int]:
    reef = Reef()
    history: list[int] = []
    for _ in range(size):
        reef.grow()
        history.extend(reef.cover(kind) for kind in range(KINDS))
    return history
