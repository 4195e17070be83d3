"""Flood-fill pirate maps to count the islands, their coasts and the richest hoard."""

Pos = tuple[int, int]


def draw_map(seed: int) -> dict[Pos, int]:
    land: dict[Pos, int] = {}
    for y in range(14):
        for x in range(14):
            seed = (seed * 1103515245 + 12345) % 2147483648
            if seed // 256 % 100 < 52:
                land[x, y] = seed // 65536 % 6
    return land


def neighbours(pos: Pos) -> list[Pos]:
    x, y = pos
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def run(size: int) -> list[int]:
    islands = coast = richest = 0
    for voyage in range(size):
        land = draw_map(voyage + 1)
        visited: set[Pos] = set()
        for start in land:
            if start in visited:
                continue
            visited.add(start)
            stack = [start]
            gold = 0
            while stack:
                pos = stack.pop()
                gold += land[pos]
                for other in neighbours(pos):
                    if other not in land:
                        coast += 1
                    elif other not in visited:
                        visited.add(other)
                        stack.append(other)
            islands += 1
            richest = max(richest, gold)
    return [islands, coast, richest]
