"""Loops over lists of lists, whose rows a release reads only once, and all that may move or lose a row."""

import textwrap

from differential.templates import Grammar, lines

DEFINITIONS = """
from collections.abc import Iterator


class Field:
    def __init__(self, cells: list[list[int]]) -> None:
        self.cells = cells

    def turn_over(self) -> int:
        self.cells.reverse()
        return 1

    def total(self, y: int, other: "Field", is_moving: bool) -> int:
        total = 0
        for x in range(2):
            total += self.cells[y][x] * (x + 2)
        for x in range(2):
            total += self.cells[y][x]
            if is_moving:
                other.cells = [[7, 8], [9, 10]]
        return total

    def read(self, y: int) -> Iterator[int]:
        for x in range(9):
            yield self.cells[y][x % 2]
"""
START = """
grid = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
same = grid if a > 0 else [[0, 1, 0], [2, 0, 2]]
line = grid[b]
field = Field(grid)
reader = field.read(0)
sum_ = 0
""".strip()
LEAVES = {
    "row": lines("y ¦ y ¦ y ¦ y - 1 ¦ y + 1 ¦ (y + 1) % 3 ¦ -y ¦ y - 4 ¦ 0 ¦ -1 ¦ a ¦ b ¦ x"),
    "column": lines("x ¦ x ¦ x ¦ x - 1 ¦ (x + 1) % 3 ¦ y ¦ 0 ¦ x + b ¦ 2 // (x + b)"),
    "grid": lines("grid ¦ grid ¦ grid ¦ same ¦ field.cells"),
    "int": lines("«grid»[«row»][«column»] ¦ grid[y][x] ¦ x ¦ sum_ % 5"),
    "bool": lines("x == 1 ¦ y == 1 ¦ grid[y][x] > 4 ¦ sum_ % 2 == 0"),
}
EXPRESSIONS = {
    "int": lines("""
        «grid»[«row»][«column»] ¦ «grid»[«row»][«column»] ¦ («int» + «int») ¦ («int» if «bool» else «int»)
        (grid[y + 1][x] if y < 2 else 0) ¦ (grid[y][x] - grid[y - 1][x]) ¦ «grid»[«row»].index(«int»)
        field.turn_over() ¦ field.total(«row», field, «bool») ¦ next(reader, 0) ¦ untyped(grid)[y][x]
    """),
    "bool": lines("«int» > 4 ¦ «int» == «int» ¦ («bool» and «bool»)"),
}
STATEMENTS = lines("""
    sum_ += «int» ¦ sum_ += «int» ¦ sum_ = sum_ * 3 + «int» ¦ «grid»[«row»][«column»] = «int»
    «grid»[«row»][«column»] += «int» ¦ line[x] = «int» ¦ line.reverse() ¦ «grid»[«row»].append(«int»)
    «grid»[«row»] = [«int», x, y] ¦ «grid».reverse() ¦ «grid».insert(0, line) ¦ «grid».sort()
    grid[0], grid[y] = grid[y], grid[0] ¦ grid, same = same, grid ¦ y = (y + 1) % 3 ¦ b = 1 - b
    field.cells = same ¦ untyped(grid)[y] = line ¦ same[:1] = [line] ¦ same += [line] ¦ note(«int»)
    grid[y][x], grid[y - 1][x] = «int», «int» ¦ y -= 1 ¦ b += x - 1 ¦ «grid».append(«grid».pop(0))
    del «grid»[0] ¦ del «grid»[:x] ¦ «grid».remove(line) ¦ «grid».sort(key=lambda row: -row[x])
""")
COMPOUND_STATEMENTS = [
    "sum_ = sum_ * 3 + grid[y][x]\n«statement»",
    "«statement»\nsum_ = sum_ * 3 + same[y - 1][x]",
    "if «bool»:\n«block»\nelse:\n«block»",
    "if «bool»:\n    continue\n«statement»",
    "for v§ in (0, a, -b):\n    if «bool|v§:int»:\n        break\n«block|v§:int»\nsum_ += v§",
    "for v§ in (x, x + 1):\n    if «bool»:\n        continue\n    if «bool|v§:int»:\n    "
    "    sum_ += 9\n        break\n«block|v§:int»\nelse:\n«block»",
    "for v§, w§ in [(x, y), (y, a)]:\n    if «bool|v§:int»:\n        break\n«block|w§:int»",
]
VARIABLES = {"a": ("int", "1", "-2"), "b": ("int", "0", "1")}


def in_two_loops(rng, body):
    inner = f"for x in range(3):\n{textwrap.indent(body, '    ')}"
    return f"{START}\nfor y in range(3):\n{textwrap.indent(inner, '    ')}\nnote((sum_, grid, same, line))"


def draw(rng):
    return Grammar(
        VARIABLES,
        LEAVES,
        EXPRESSIONS,
        STATEMENTS,
        COMPOUND_STATEMENTS,
        definitions=DEFINITIONS,
        compound_share=0.8,
        enclose=in_two_loops,
    )
