"""Grows moss over a wrap-around lawn by a birth and survival rule."""

WIDTH, HEIGHT = 18, 14


def neighbours(lawn: list[list[int]], x: int, y: int) -> int:
    return sum(
        lawn[(y + dy) % HEIGHT][(x + dx) % WIDTH] for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy
    )


def run(size: int) -> list[int]:
    lawn = [[int((x * x + y * 5 + x * y) % 7 < 3) for x in range(WIDTH)] for y in range(HEIGHT)]
    cover = 0
    for _ in range(size):
        grown = [[0] * WIDTH for _ in range(HEIGHT)]
        for y in range(HEIGHT):
            for x in range(WIDTH):
                n = neighbours(lawn, x, y)
                if n in (3, 6) or (lawn[y][x] and n in (2, 4)):
                    grown[y][x] = 1
        lawn = grown
        cover += sum(cell for row in lawn for cell in row)
    return [cover, sum(lawn[0])]
