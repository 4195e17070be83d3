"""Flood-fills a garden into beds of one crop and prices the fence around each bed."""

DIRECTIONS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def run(size: int) -> list[int]:
    garden = {(x, y): (x // 3 + y // 2 + x * y % 5 // 4) % 3 for y in range(size) for x in range(20)}
    seen: set[tuple[int, int]] = set()
    beds = price = largest = 0
    for start, crop in garden.items():
        if start in seen:
            continue
        seen.add(start)
        stack = [start]
        area = fence = 0
        while stack:
            x, y = stack.pop()
            area += 1
            for dx, dy in DIRECTIONS:
                plot = (x + dx, y + dy)
                if garden.get(plot) != crop:
                    fence += 1
                elif plot not in seen:
                    seen.add(plot)
                    stack.append(plot)
        beds += 1
        price += area * fence
        largest = max(largest, area)
    return [beds, price, largest]
