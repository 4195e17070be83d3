"""Score a tile-laying orchard: each grove of one fruit pays by its area, less its fence."""

SIDE = 10
FRUITS = ["apple", "pear", "plum"]
PRICES = {"apple": 2, "pear": 3, "plum": 5}


def plant(season: int) -> dict[tuple[int, int], str]:
    orchard = {}
    for y in range(SIDE):
        for x in range(SIDE):
            if (x * 3 + y * 5 + season) % 13 != 0:
                orchard[x, y] = FRUITS[(x // 3 + y // 2 + (x * y + season) // 17) % 3]
    return orchard


def neighbours(x: int, y: int) -> list[tuple[int, int]]:
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def score(orchard: dict[tuple[int, int], str]) -> int:
    seen: set[tuple[int, int]] = set()
    points = 0
    for start, fruit in orchard.items():
        if start in seen:
            continue
        seen.add(start)
        stack = [start]
        area = fence = 0
        while stack:
            x, y = stack.pop()
            area += 1
            for spot in neighbours(x, y):
                if orchard.get(spot) != fruit:
                    fence += 1
                elif spot not in seen:
                    seen.add(spot)
                    stack.append(spot)
        points += area * area * PRICES[fruit] - fence
    return points


def run(size: int) -> int:
    return sum(score(plant(season)) for season in range(size))
