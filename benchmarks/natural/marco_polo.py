"""Floats divide the pool into coves, and Marco feels around each one for swimmers."""

WIDTH = 14
HEIGHT = 10
STROKES = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class Pool:
    def __init__(self, game: int) -> None:
        self.floats: set[tuple[int, int]] = {
            (x, y) for x in range(WIDTH) for y in range(HEIGHT) if (x * x + 3 * y + x * y + game) % 7 < 2
        }
        self.swimmers: dict[tuple[int, int], int] = {
            ((game + i * 5) % WIDTH, (game * 2 + i * 3) % HEIGHT): i + 1 for i in range(8)
        }

    def is_water(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT and (x, y) not in self.floats

    def cove(self, start: tuple[int, int]) -> set[tuple[int, int]]:
        seen = {start}
        stack = [start]
        while stack:
            x, y = stack.pop()
            for dx, dy in STROKES:
                nx, ny = x + dx, y + dy
                if self.is_water(nx, ny) and (nx, ny) not in seen:
                    seen.add((nx, ny))
                    stack.append((nx, ny))
        return seen


def run(size: int) -> list[int]:
    explored = points = escaped = 0
    for game in range(size):
        pool = Pool(game)
        cove = pool.cove((WIDTH // 2, game % HEIGHT))
        explored += len(cove)
        for place, value in pool.swimmers.items():
            if place in cove:
                points += value
            else:
                escaped += 1
    return [explored, points, escaped]
