"""A magic quilt whose patches take their next colour from the patches around them, `size` times."""

BLEND = [[1, 2, 1], [2, 0, 2], [1, 2, 1]]
THREADS = ".-+o#"


class Quilt:
    def __init__(self, side: int) -> None:
        self.side = side
        self.patches = [[(x * y + x) % len(THREADS) for x in range(side)] for y in range(side)]
        self.spare = [row[:] for row in self.patches]

    def shimmer(self) -> int:
        changed = 0
        for y in range(1, self.side - 1):
            for x in range(1, self.side - 1):
                mix = sum(
                    weight * self.patches[y + j - 1][x + i - 1]
                    for j, weights in enumerate(BLEND)
                    for i, weight in enumerate(weights)
                )
                colour = (self.patches[y][x] + mix // 3) % len(THREADS)
                if colour != self.patches[y][x]:
                    changed += 1
                self.spare[y][x] = colour
        self.patches, self.spare = self.spare, self.patches
        return changed

    def picture(self) -> list[str]:
        return ["".join(THREADS[colour] for colour in row) for row in self.patches]


def run(size: int) -> list[str]:
    quilt = Quilt(18)
    changes = sum(quilt.shimmer() for _ in range(size))
    return [*quilt.picture(), str(changes)]
