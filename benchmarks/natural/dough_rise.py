"""Runs a cyclic automaton of yeast stages in a tray of dough."""

STAGES = 4


class Dough:
    def __init__(self, side: int) -> None:
        self.side = side
        self.cells = [[(r * r * 3 + c * c + r * c) % 11 % STAGES for c in range(side)] for r in range(side)]

    def next_stage(self, r: int, c: int) -> int:
        stage = self.cells[r][c]
        riper = (stage + 1) % STAGES
        around = sum(
            self.cells[i][j] == riper
            for i in range(max(r - 1, 0), min(r + 2, self.side))
            for j in range(max(c - 1, 0), min(c + 2, self.side))
        )
        return riper if around % 3 == 1 else stage

    def rise(self) -> None:
        self.cells = [[self.next_stage(r, c) for c in range(self.side)] for r in range(self.side)]


def run(size: int) -> list[int]:
    dough = Dough(15)
    bubbles = 0
    for _ in range(size):
        dough.rise()
        bubbles += sum(row.count(0) for row in dough.cells)
    return [bubbles, dough.cells[7][7]]
