"""Falling blocks on a grid class with container methods."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, Literal, TypeVar

T = TypeVar("T")
Shape = tuple[tuple[int, ...], ...]
Move = Literal["left", "right", "turn"]
SHAPES: Mapping[str, Shape] = {"I": ((1, 1, 1, 1),), "O": ((1, 1), (1, 1)), "L": ((1, 0), (1, 0), (1, 1))}


class Grid(Generic[T]):
    def __init__(self, width: int, height: int, empty: T) -> None:
        self.width, self.height, self.empty = width, height, empty
        self.rows = [[empty] * width for _ in range(height)]

    def __getitem__(self, at: tuple[int, int]) -> T:
        return self.rows[at[1]][at[0]]

    def __setitem__(self, at: tuple[int, int], value: T) -> None:
        x, y = at
        self.rows[y][x] = value

    def __contains__(self, at: tuple[int, int]) -> bool:
        return at[0] in range(self.width) and at[1] in range(self.height)

    def __iter__(self) -> Iterator[list[T]]:
        return iter(self.rows)

    def __len__(self) -> int:
        return sum(cell != self.empty for row in self for cell in row)

    def sweep(self) -> int:
        kept = [row for row in self.rows if self.empty in row]
        cleared = self.height - len(kept)
        self.rows[:] = [[self.empty] * self.width for _ in range(cleared)] + kept
        return cleared


def turned(shape: Shape) -> Shape:
    return tuple(zip(*shape[::-1]))


def cells(shape: Shape, x: int, y: int) -> Iterable[tuple[int, int]]:
    return [(x + i, y + j) for j, row in enumerate(shape) for i, on in enumerate(row) if on]


def drop(grid: Grid[str], name: str, *moves: Move) -> int:
    shape, x, y = SHAPES[name], 0, 0
    for move in moves:
        if move == "turn":
            shape = turned(shape)
        else:
            x += {"left": -1, "right": +1}[move]
    while all(at in grid and grid[at] == "." for at in cells(shape, x, y + 1)):
        y += 1
    for cx, cy in cells(shape, x, y):
        grid[cx, cy] = name
    return grid.sweep()


def main() -> list[str]:
    grid = Grid(6, 7, ".")
    out = [f"empty: {not grid}"]
    far: list[Move] = ["right"] * 4
    cleared = [
        drop(grid, "I"),
        drop(grid, "O", *far),
        drop(grid, "L", "turn"),
        drop(grid, "L", "right", "turn", "turn"),
    ]
    out.extend(map("".join, grid))
    heights = [
        next((grid.height - y for y, c in enumerate(column) if c != "."), 0) for column in zip(*grid.rows)
    ]
    out.append(
        f"{cleared} {len(grid)} {heights} {turned(SHAPES['I'])} {turned(turned(SHAPES['O'])) == SHAPES['O']}"
    )
    heat = Grid(2, 1, 0)
    heat[1, 0] += 5
    out.append(f"{list(heat)} {SHAPES['L'][0] + (7,) * 2} {SHAPES['L'][1:]} {SHAPES['L'].index((1, 1))}")
    return out
