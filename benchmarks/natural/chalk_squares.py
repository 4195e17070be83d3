"""Each chalk square takes the next colour when enough of its neighbours have it."""

COLOURS = 4
THRESHOLD = 2


class Pavement:
    def __init__(self, side: int) -> None:
        self.side = side
        self.squares = [[(x * x + 3 * y + x * y // 3) % COLOURS for x in range(side)] for y in range(side)]

    def next_colour(self, x: int, y: int) -> int:
        colour = self.squares[y][x]
        rival = (colour + 1) % COLOURS
        votes = sum(
            1
            for j in range(max(0, y - 1), min(self.side, y + 2))
            for i in range(max(0, x - 1), min(self.side, x + 2))
            if self.squares[j][i] == rival
        )
        return rival if votes >= THRESHOLD else colour

    def redraw(self) -> None:
        self.squares = [[self.next_colour(x, y) for x in range(self.side)] for y in range(self.side)]


def run(size: int) -> int:
    pavement = Pavement(15)
    checksum = 0
    for _ in range(size):
        pavement.redraw()
        chalk = sum(sum(row) * (y + 1) for y, row in enumerate(pavement.squares))
        checksum = (checksum * 31 + chalk) % 1_000_003
    return checksum
