"""Flood-fills the patches of a colouring page and measures them."""

SIDE = 14

Point = tuple[int, int]


def neighbours(point: Point) -> list[Point]:
    x, y = point
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def fill(page: dict[Point, int], start: Point) -> set[Point]:
    colour = page[start]
    patch = {start}
    stack = [start]
    while stack:
        for near in neighbours(stack.pop()):
            if near not in patch and page.get(near) == colour:
                patch.add(near)
                stack.append(near)
    return patch


def run(size: int) -> list[int]:
    patches = 0
    squares = 0
    largest = 0
    for number in range(size):
        page = {(x, y): (x * x // 11 + (y + number) // 3) % 3 for y in range(SIDE) for x in range(SIDE)}
        painted: set[Point] = set()
        for point in page:
            if point in painted:
                continue
            patch = fill(page, point)
            painted |= patch
            patches += 1
            squares += len(patch) * page[point]
            largest = max(largest, len(patch))
    return [patches, squares, largest]
