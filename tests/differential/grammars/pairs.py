"""Pairs of ints in containers and in plain objects, which a release may unbox, and their ways out."""

import re
import textwrap

from differential.templates import Grammar, lines

DEFINITIONS = """
import copy
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from heapq import heapify, heappop, heappush, heappushpop, heapreplace

Pair = tuple[int, int]
STEPS = [(0, 1), (1, 0), (-1, 0)]
WALLS = {(0, 0), (1, 1)}


class Piece:
    def __init__(self, at: Pair) -> None:
        self.at = at
        self.path: list[Pair] = [at]
        self.trail = deque([at], maxlen=3)
"""
FUNCTIONS = {
    "moved": "def moved(at: Pair, by: int) -> Pair:\n    return at[0] ^ by, at[1]",
    "around": "def around(at: Pair) -> Iterator[Pair]:\n    x, y = at\n    yield x, y ^ 1\n    yield y, x",
    "free": "def free(at: Pair, taken: set[Pair], tries: int = 2) -> Pair | None:\n"
    "    if at not in taken:\n        return at\n"
    "    return free((at[1], at[0] ^ 1), taken, tries - 1) if tries else None",
    "grown": "def grown(cells: list[Pair], by: int) -> list[Pair]:\n    if by > 0:\n"
    "        cells.append((by, len(cells)))\n        return grown(cells, by - 2)\n    return cells",
    "first": "def first(items: list[T], default: T) -> T:\n    return items[0] if items else default",
}
BOARD = """
class BoardÑ:
    def __init__(self, start: Pair, walls: set[Pair]) -> None:
        self.atÑ = start
        self.wallsÑ = walls
        self.routeÑ = [start]
        self.goalÑ: Pair | None = None
    @property
    def cornerÑ(self) -> Pair:
        return max(self.routeÑ)
    def stepÑ(self, by: Pair, times: int = 1) -> Pair:
        for _ in range(times):
            self.atÑ = (self.atÑ[0] ^ by[0], by[1])
            if self.atÑ not in self.wallsÑ:
                self.routeÑ.append(self.atÑ)
        return self.atÑ
    def openÑ(self, cells: list[Pair]) -> list[Pair]:
        found = []
        for cell in cells[:4]:
            if cell not in self.wallsÑ and cell != self.goalÑ:
                found.append(cell)
        return found
    def nearÑ(self, cell: Pair) -> Iterator[Pair]:
        yield cell
        yield self.atÑ
""".strip()
SUBCLASS = """
class MazeÑ(BoardÑ):
    def stepÑ(self, by: Pair, times: int = 1) -> Pair:
        self.wallsÑ.add(by)
        return super().stepÑ(by, 2)
""".strip()
# By name: how it starts, and how it is shown without getting out.
_SHOWN = "[[x, y] for x, y in {}]"
LOCALS = {
    "here": ("here = (a, 1)", "here[0], here[1]"),
    "last": ("last: Pair | None = None", "last is None"),
    "cells": ("cells = [(0, 1), (a, b)]", _SHOWN.format("cells")),
    "rows": ("rows = [[(1, 1)], [(b, 0), (0, 0)]]", "[[x, y] for row in rows for x, y in row]"),
    "marked": ("marked = {(1, 1), (a, 0)}", _SHOWN.format("sorted(marked)")),
    "cost": ("cost = {(0, 1): 2, (b, a): 0}", "[[x, y, n] for (x, y), n in cost.items()]"),
    "parent": ("parent: dict[Pair, Pair | None] = {(1, 1): None}", _SHOWN.format("parent")),
    "queue": ("queue = deque([(a, a), (0, 1)])", _SHOWN.format("queue")),
    "piece": ("piece = Piece((b, 1))", _SHOWN.format("piece.trail")),
    "board": (
        "board = BoardÑ((a, 0), {(1, 1), (b, 0)})",
        "[*board.atÑ], " + _SHOWN.format("[*board.routeÑ, *sorted(board.wallsÑ)]"),
    ),
    "heap": ("heap = [(1, b)]", "len(heap)"),
    "ranked": ("ranked = [(2, (a, 1))]", "[[n, x, y] for n, (x, y) in ranked]"),
    "counts": ("counts: Counter[Pair] = Counter()", "[[x, y, n] for (x, y), n in counts.items()]"),
    "groups": ("groups: dict[Pair, list[int]] = defaultdict(list)", _SHOWN.format("groups")),
}
LEAVES = {
    "int": lines("""
        0 ¦ 1 ¦ 1 ¦ -1 ¦ a ¦ b ¦ turn ¦ turn ¦ turn ¦ here[0] ¦ here[-1] ¦ «wide»
    """),
    "wide": lines("""
        2147483647 ¦ 2147483648 ¦ -2147483648 ¦ -2147483649 ¦ 4294967296 ¦ 4294967297 ¦ -4294967295
        9223372036854775807 ¦ -9223372036854775807 ¦ big
    """),
    "pair": lines("""
        here ¦ here ¦ («int», «int») ¦ («int», «int») ¦ (turn, 1) ¦ (0, 1) ¦ given ¦ STEPS[turn % len(STEPS)]
        board.atÑ ¦ board.stepÑ(«pair»)
    """),
    "pairs": lines("cells ¦ cells ¦ cells[:] ¦ rows[1] ¦ [«pair», «pair»] ¦ board.routeÑ"),
    "deque": lines("queue ¦ queue ¦ piece.trail"),
    "set": lines("marked ¦ marked ¦ {«pair»} ¦ set(cost) ¦ board.wallsÑ"),
    "optional": lines("last ¦ last ¦ «pair» ¦ parent.get(«pair») ¦ board.goalÑ"),
    "bool": lines("turn == 1 ¦ «pair» in marked ¦ «pair» not in cost ¦ bool(last)"),
}
EXPRESSIONS = {
    "int": lines("""
        «pair»[0] ¦ «pair»[1] ¦ cost[«pair»] ¦ cost.get(«pair», 3) ¦ cost.pop(«pair») ¦ cost.pop(«pair», 0)
        cost.setdefault(«pair», turn) ¦ len(«set») ¦ «pairs».count(«pair») ¦ counts[«pair»] ¦ «pair»[turn]
        «pairs».index(«pair») ¦ max(«pair») ¦ len(groups[«pair»]) ¦ len(str(«pair»)) ¦ «deque».count(«pair»)
    """),
    "pair": lines("""
        («int», «int») ¦ «pairs»[-1] ¦ «pairs».pop() ¦ min(«pairs») ¦ max(«set») ¦ min(«pair», «pair»)
        («pair» if «bool» else «pair») ¦ («optional» or «pair») ¦ moved(«pair», «int») ¦ Piece(«pair»).at
        «deque».popleft() ¦ «deque».pop() ¦ «deque»[0] ¦ «deque»[turn] ¦ heappop(heap) ¦ divmod(turn, 2)
        heappop(ranked)[1] ¦ max(«pairs», key=lambda at: at[1]) ¦ min(«pairs», default=«pair»)
        first(«pairs», «pair») ¦ note(«pair») ¦ next(around(«pair»)) ¦ heappushpop(heap, «pair»)
        board.cornerÑ ¦ board.stepÑ(«pair», turn) ¦ next(board.nearÑ(«pair»)) ¦ getattr(board, 'atÑ')
        untyped(board).atÑ ¦ untyped(board).stepÑ(«pair»)
    """),
    "pairs": lines("""
        sorted(«set») ¦ sorted(«pairs», reverse=True) ¦ sorted(«pairs», key=lambda at: at[1]) ¦ list(cost)
        («pairs» + «pairs»)[:5] ¦ «pairs»[::-1] ¦ [k§ for k§ in «pairs» if «bool|k§:pair»] ¦ list(«deque»)
        [«pair|k§:pair» for k§ in STEPS] ¦ list(around(«pair»)) ¦ grown(«pairs», turn) ¦ ([«pair»] * 2)
        Piece(«pair»).path ¦ [k§ for k§, _ in counts.most_common(2)] ¦ list(reversed(«pairs»))
        board.openÑ(«pairs») ¦ list(board.nearÑ(«pair»)) ¦ list(map(board.stepÑ, STEPS))
    """),
    "set": lines("""
        set(«pairs») ¦ {«pair|k§:pair» for k§ in «pairs»[:3]} ¦ («set» | «set») ¦ («set» & «set»)
        («set» - «set») ¦ («set» ^ «set») ¦ («set» - WALLS) ¦ («set» - cost.keys()) ¦ «set».copy()
    """),
    "optional": lines("free(«pair», «set») ¦ parent[«pair»] ¦ («pair» if «bool» else None)"),
    "bool": lines("""
        «pair» in «set» ¦ «pair» in «pairs» ¦ «pair» in «deque» ¦ «pair» in WALLS ¦ «pair» in counts
        «pair» == «pair» ¦ «pair» < «pair» ¦ «pair» >= «pair» ¦ «optional» != «pair» ¦ «optional» is None
        «pairs» == «pairs» ¦ «pairs» < «pairs» ¦ «set» <= «set» ¦ «set» == «set» ¦ not «optional»
        «int» in «pair» ¦ «pair» in («pair», «pair») ¦ («bool» and «bool») ¦ («bool» or «bool»)
    """),
}
STATEMENTS = lines("""
    here = «pair» ¦ here = «pair» ¦ last = «optional» ¦ a, b = «pair» ¦ note(«bool») ¦ note(«int»)
    cells.append(«pair») ¦ cells.insert(0, «pair») ¦ cells[0] = «pair» ¦ cells.remove(«pair») ¦ cells.sort()
    cells = «pairs» ¦ cells += «pairs»[:2] ¦ rows[0] = «pairs» ¦ rows[0].append(«pair») ¦ cells[1:] = [«pair»]
    marked.add(«pair») ¦ marked.add(«pair») ¦ marked.discard(«pair») ¦ marked.remove(«pair») ¦ marked |= «set»
    marked -= «set» ¦ marked.update(«pairs») ¦ cost[«pair»] = «int» ¦ cost[«pair»] ^= 1 ¦ del cost[«pair»]
    cost = {k§: turn for k§ in «pairs»} ¦ cost.update({«pair»: 1}) ¦ cost = dict.fromkeys(«pairs», 0)
    parent[«pair»] = «optional» ¦ «deque».append(«pair») ¦ «deque».appendleft(«pair») ¦ «deque».rotate(-1)
    «deque».extend(«pairs»[:2]) ¦ «deque»[0] = «pair» ¦ «deque».remove(«pair») ¦ counts[«pair»] += 1
    counts.update(«pairs») ¦ groups[«pair»].append(turn) ¦ heappush(heap, «pair»)
    heappush(ranked, («int», «pair»)) ¦ heapreplace(heap, «pair») ¦ heapify(cells)
    note(«optional») ¦ note(«pairs») ¦ note(f"{«pair»} {last}") ¦ note(untyped(«pair»)[0])
    out.append(«pair») ¦ piece.trail = deque(«pairs»)
    board.atÑ = «pair» ¦ board.goalÑ = «optional» ¦ board.wallsÑ.add(«pair») ¦ board.routeÑ = «pairs»
    board = BoardÑ(«pair», «set») ¦ board = MazeÑ(«pair», «set») ¦ board = copy.deepcopy(board)
    board = type(board)(«pair», «set») ¦ note([*«pair»])
""")
COMPOUND_STATEMENTS = [
    "«statement»\n«statement»\n«statement»",
    "«statement»\n«statement»\n«statement»",
    "if «bool»:\n«block»\nelse:\n«block»",
    "if «bool» or «bool»:\n    continue\n«statement»",
    "if not («bool» and «bool»):\n    break\n«statement»",
    "if v§ := «optional»:\n«block|v§:pair»",
    "for k§ in «pairs»[:3]:\n«block|k§:pair»",
    "for x§, y§ in around(«pair»):\n«block|x§:int,y§:int»",
    "for k§, n§ in list(cost.items())[:2]:\n«block|k§:pair,n§:int»",
    "for x§, y§ in ((0, a), (turn, -1)):\n«block|x§:int,y§:int»",
    "for x§ in (-1, 0, 1):\n    if x§ or «bool»:\n    «block|x§:int»\n"
    "    if x§ == 0:\n        continue\n«block»",
    "for x§, y§ in STEPS:\n    if not x§:\n        here = (x§, y§)\n    else:\n    «block|y§:int»",
    "while queue and «bool»:\n    here = queue.popleft()\n    note(«int»)",
    "try:\n«block»\nexcept LookupError as e§:\n    note(repr(e§))",
    "try:\n«block»\nexcept KeyError:\n«block»",
    "match «pair»:\n    case (0, y§):\n    «block|y§:int»\n    case _:\n    «block»",
    "def f§(k§: Pair) -> Pair:\n    return «pair|k§:pair»\nhere = f§(«pair»)",
]
VARIABLES = {
    "a": ("int", "1", "-2"),
    "b": ("int", "0", "3"),
    "big": ("int", "2147483648", "-4294967296"),
    "given": ("Pair", "(1, 1)", "(-1, 6442450944)"),
    "out": ("list[Pair]", "[]", "[(0, 0)]"),
}


def in_a_loop(rng, body):
    def used(table):
        return [value for name, value in table.items() if re.search(rf"(?<![.\w]){name}\b", body)]

    starts, shown = ([entry[at] for entry in used(LOCALS)] for at in range(2))
    loop = f"for turn in range(3):\n{textwrap.indent(body, '    ')}"
    classes = [BOARD] * ("board" in body) + [SUBCLASS] * ("Maze" in body)
    text = "\n\n\n".join(
        [*classes, *used(FUNCTIONS), "\n".join([*starts, loop, f"note([{', '.join(shown)}])"])]
    )
    # Were a function or a member's name shared, what one case did with it would decide for all the others.
    return re.sub(rf"\b({'|'.join(FUNCTIONS)})(?=\()|Ñ", rf"\1_{rng.getrandbits(32)}", text)


def draw(rng):
    return Grammar(
        VARIABLES,
        LEAVES,
        EXPRESSIONS,
        STATEMENTS,
        COMPOUND_STATEMENTS,
        definitions=DEFINITIONS,
        compound_share=0.7,
        enclose=in_a_loop,
    )
