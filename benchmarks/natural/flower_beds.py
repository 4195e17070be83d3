"""Measure the beds of same-coloured flowers in `size` gardens, and the fence each one needs."""

SIDE = 14
COLOURS = ["red", "yellow", "blue"]
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def plant(season: int) -> dict[tuple[int, int], str]:
    garden = {}
    for y in range(SIDE):
        for x in range(SIDE):
            if (x * 5 + y * 3 + season) % 13:
                garden[x, y] = COLOURS[(x // 3 + y // 2 * (x // 5) + season) % 3]
    return garden


def measure(
    garden: dict[tuple[int, int], str], start: tuple[int, int], seen: set[tuple[int, int]]
) -> tuple[int, int]:
    colour = garden[start]
    stack = [start]
    seen.add(start)
    area = fence = 0
    while stack:
        x, y = stack.pop()
        area += 1
        for dx, dy in DIRECTIONS:
            spot = (x + dx, y + dy)
            if garden.get(spot) != colour:
                fence += 1
            elif spot not in seen:
                seen.add(spot)
                stack.append(spot)
    return area, fence


def run(size: int) -> list[int]:
    beds = biggest = price = 0
    for season in range(size):
        garden = plant(season)
        seen: set[tuple[int, int]] = set()
        for spot in garden:
            if spot in seen:
                continue
            area, fence = measure(garden, spot, seen)
            beds += 1
            biggest = max(biggest, area)
            price += area * fence
    return [beds, biggest, price]
