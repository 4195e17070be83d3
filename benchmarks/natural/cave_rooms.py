"""Finds the rooms of a cave of about `size` tiles by flood fill, and the centre of the largest."""

import math
from collections.abc import Iterator


def around(x: int, y: int) -> Iterator[tuple[int, int]]:
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        yield x + dx, y + dy


def run(size: int) -> list[int]:
    side = math.isqrt(size)
    cave = ["".join("#" if (x * x + y * 3) % 7 < 3 else "." for x in range(side)) for y in range(side)]
    seen: set[tuple[int, int]] = set()
    rooms = []
    for y, row in enumerate(cave):
        for x, tile in enumerate(row):
            if tile == "#" or (x, y) in seen:
                continue
            seen.add((x, y))
            stack, room = [(x, y)], []
            while stack:
                cx, cy = stack.pop()
                room.append((cx, cy))
                for nx, ny in around(cx, cy):
                    if 0 <= nx < side and 0 <= ny < side and cave[ny][nx] == "." and (nx, ny) not in seen:
                        seen.add((nx, ny))
                        stack.append((nx, ny))
            rooms.append(room)
    largest = max(rooms, key=len)
    return [len(rooms), len(largest), sum(x for x, _ in largest) // len(largest)]
