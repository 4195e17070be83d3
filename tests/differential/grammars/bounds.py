"""Ints whose bounds a release works out, in a method whose fields and heap it reads in place."""

import textwrap

from differential.templates import Grammar, lines

DEFINITIONS = "import heapq\n"
CLASS = """
class Board:
    def __init__(self, width: int) -> None:
        self.width = width
        self.cells = [3, -1, 4]
        self.counts = {1: 2, 0: -5}
        self.heap = [at * 37 % 101 - 9 for at in range(63 + width)]
        heapq.heapify(self.heap)

    def grow(self, times: int) -> int:
        self.width, self.cells = -self.width, [self.width, *self.cells]
        self.counts[0] += 1
        return self.grow(times - 1) if times else 2

    def work(self, a: int, b: int) -> None:
        p, q, n = 0, 1, 3
        for turn in range(3):
{body}
            note((p, q, n))
        note((self.width, self.cells, self.counts, sorted(self.heap), len(self.heap)))
""".strip()
LEAVES = {
    "int": lines("p ¦ p ¦ q ¦ q ¦ n ¦ n ¦ turn ¦ turn ¦ a ¦ b ¦ self.width ¦ len(self.cells) ¦ «small»"),
    "small": lines("0 ¦ 1 ¦ 2 ¦ 3 ¦ 5 ¦ -1 ¦ -3"),
    "name": lines("p ¦ q ¦ n"),
    "less": lines("< ¦ <= ¦ > ¦ >= ¦ == ¦ !="),
    "bool": lines("«name» «less» «small» ¦ turn «less» «name» ¦ «small» «less» «name» ¦ turn == 1"),
}
EXPRESSIONS = {
    "int": lines("""
        («int» + «int») ¦ («int» - «int») ¦ («name» * «int») ¦ («int» % 5) ¦ («name» % «int») ¦ («name» // 3)
        («name» // «int») ¦ («int» & 6) ¦ abs(«int») ¦ min(«int», «int») ¦ max(«int», «int»)
        («int» if «bool» else «int») ¦ (turn % «name» if «name» else «int») ¦ self.grow(1)
        self.cells[«int» % len(self.cells)] ¦ len(self.cells[«name»::2]) ¦ len(self.cells[«name»:«int»])
        heapq.heappop(self.heap) ¦ heapq.heappushpop(self.heap, «name») ¦ self.heap[0] ¦ len(self.heap)
        sum(self.counts.values()) ¦ («name» % 3)
    """),
    "bool": lines("""
        «int» «less» «int» ¦ («bool» and «bool») ¦ («bool» or «bool») ¦ (not «bool») ¦ 0 <= «int» < «int»
        («name», «int») == («int», «name») ¦ («name», turn) in {(0, 0), (-1, 1), (1, 2)}
    """),
}
STATEMENTS = lines("""
    «name» = «int» ¦ «name» = «int» ¦ «name» += 1 ¦ «name» -= 2 ¦ «name» += «int» ¦ p, q = q, «int»
    note(«int») ¦ note(«bool») ¦ note((«name» % 3, «name» // 2, turn % 2)) ¦ self.width = «int»
    «name» += «int» if «bool» else «int» ¦ heapq.heappush(self.heap, «name») ¦ self.counts[0] = «int»
    heapq.heapreplace(self.heap, «name»)
""")
COMPOUND_STATEMENTS = [
    "«statement»\n«statement»\nnote((p % 3, q // 2, n % 5, p >= 0, q > 0, n < 4))",
    "if «bool»:\n«block»\nelif «bool»:\n«block»\nelse:\n«block»",
    "if «bool»:\n«block»\n«statement»",
    "if «bool»:\n    continue\n«statement»",
    "for v§ in range(min(«name», 4)):\n«block|v§:int»",
    "for v§ in range(«small», n):\n«block|v§:int»\n    note(turn // n)\n    if v§ % 7 > 3:\n        break",
    "n %= 4\nfor v§ in range(n):\n«block|v§:int»\n    note(turn % n if n else 0)",
    "for v§ in range(p - 1, p + 2):\n«block|v§:int»",
    "for v§ in range(-1, 2):\n    if «bool|v§:int»:\n        break\n«block|v§:int»",
    "for v§ in self.counts.values():\n«block|v§:int»",
    "v§ = 3\nwhile v§ > -2 and «bool|v§:int»:\n    v§ -= 1\n«block|v§:int»",
    "try:\n«block»\n    «name» = 4 // «name»\nexcept ZeroDivisionError:\n«block»",
]
VARIABLES = {"a": ("int", "2", "-3"), "b": ("int", "0", "7")}


def in_a_method(rng, body):
    return f"{CLASS.replace('{body}', textwrap.indent(body, ' ' * 12))}\n\n\nBoard(a).work(a, b)"


def draw(rng):
    return Grammar(
        VARIABLES,
        LEAVES,
        EXPRESSIONS,
        STATEMENTS,
        COMPOUND_STATEMENTS,
        definitions=DEFINITIONS,
        compound_share=0.8,
        enclose=in_a_method,
    )
