"""Children in rows each show the sum of their neighbours' fingers, modulo six."""

HANDS = 6


class Classroom:
    def __init__(self, side: int) -> None:
        self.side = side
        self.fingers = [[(x * y + x // 2) % HANDS for x in range(side)] for y in range(side)]

    def peek(self, x: int, y: int) -> int:
        return sum(
            self.fingers[j][i]
            for j in range(max(0, y - 1), min(self.side, y + 2))
            for i in range(max(0, x - 1), min(self.side, x + 2))
        )

    def call_out(self, number: int) -> None:
        self.fingers = [
            [(self.peek(x, y) + number) % HANDS for x in range(self.side)] for y in range(self.side)
        ]

    def fists(self) -> int:
        return sum(1 for row in self.fingers for shown in row if shown == 0)


def run(size: int) -> list[int]:
    room = Classroom(13)
    fists = 0
    for number in range(size):
        room.call_out(number)
        fists += room.fists()
    return [fists, *(sum(row) for row in room.fingers)]
