"""Pour sand over a castle's ledges and let it trickle out through the floor."""

WIDTH = 24
HEIGHT = 18
AIR, SAND, WALL = 0, 1, 2


def settle(cells: list[list[int]], lean: int) -> int:
    moves = 0
    for y in range(HEIGHT - 2, -1, -1):
        for x in range(WIDTH):
            if cells[y][x] != SAND:
                continue
            for dx in (0, lean, -lean):
                nx = x + dx
                if 0 <= nx < WIDTH and cells[y + 1][nx] == AIR:
                    cells[y][x], cells[y + 1][nx] = AIR, SAND
                    moves += 1
                    break
    return moves


def run(size: int) -> list[int]:
    cells = [[AIR] * WIDTH for _ in range(HEIGHT)]
    for y in range(4, HEIGHT - 1, 4):
        for x in range(WIDTH):
            if (x + y) % 8 < 4:
                cells[y][x] = WALL
    moves = 0
    drained = 0
    for tick in range(size):
        for spout in range(3):
            cells[0][(tick * 5 + spout * 7) % WIDTH] = SAND
        moves += settle(cells, 1 if tick % 2 == 0 else -1)
        drained += cells[-1].count(SAND)
        cells[-1] = [AIR] * WIDTH
    return [moves, drained, sum(row.count(SAND) for row in cells)]
