"""Giggles ripple over a hall of children who are pretending to be sleeping lions."""

ASLEEP, GIGGLING, SETTLING = 0, 1, 2
MOODS = 4


class Hall:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.mats = [[ASLEEP] * width for _ in range(height)]

    def tickle(self, x: int, y: int) -> None:
        self.mats[y % self.height][x % self.width] = GIGGLING

    def step(self) -> None:
        mats = []
        for y, row in enumerate(self.mats):
            new_row = []
            for x, mood in enumerate(row):
                if mood != ASLEEP:
                    new_row.append((mood + 1) % MOODS)
                    continue
                noise = sum(
                    1
                    for j in range(max(y - 1, 0), min(y + 2, self.height))
                    for i in range(max(x - 1, 0), min(x + 2, self.width))
                    if self.mats[j][i] == GIGGLING
                )
                new_row.append(GIGGLING if 1 <= noise <= 2 else ASLEEP)
            mats.append(new_row)
        self.mats = mats


def run(size: int) -> int:
    hall = Hall(18, 12)
    checksum = 0
    for tick in range(size):
        hall.tickle(tick * 7, tick * 5)
        hall.step()
        awake = sum(mood != ASLEEP for row in hall.mats for mood in row)
        checksum = (checksum * 31 + awake) % 1_000_003
    return checksum
