"""Small objects of numbers, which a release splits into locals or reuses, and whatever else may hold one."""

import textwrap

from differential.templates import Grammar, lines

HEADERS = ["@dataclass\nclass Vec:", "@dataclass(frozen=True)\nclass Vec:", "class Vec(NamedTuple):"]
DEFINITIONS = """
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby, repeat
from typing import NamedTuple


{header}
    x: float
    y: float

    def plus(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vec") -> "Vec":
        return Vec(self.x - other.x, self.y - other.y)

    def scaled(self, by: float = 2) -> "Vec":
        return self if by == 1 else Vec(self.x * by, self.y * by)

    def push(self, body: "Body") -> float:
        body.at = Vec(self.y, 7)
        return self.x


ORIGIN = Vec(0, 0)


class Body:
    def __init__(self, at: Vec) -> None:
        self.at = at
        self.speed = ORIGIN
        self.goal: Vec | None = None

    def move(self, by: Vec) -> Vec:
        self.speed = self.speed.plus(by)
        self.at = self.at - self.speed
        return by

    def bounce(self) -> Vec:
        before = self.at
        self.at, self.speed = self.speed - self.at, Vec(before.y, self.at.x)
        return before

    def kick(self) -> float:
        return self.at.x - self.speed.push(self) - self.at.x

    def track(self) -> Iterator[Vec]:
        at = self.at
        while True:
            yield at
            at = Vec(at.y, at.x + 1)


def chosen(value: float, test: Callable[[float], bool] | None = None, other: float | None = None) -> float:
    if other is None or (test is not None and test(value)):
        return value**2 if isinstance(value, int) else -value
    return other
"""
START = """
here = Vec(a, 0.5)
there = here if a > 0 else Vec(1, b)
body = Body(Vec(b, a))
kept = [ORIGIN]
steps = body.track()
""".strip()
LEAVES = {
    "number": lines("1 ¦ 0.5 ¦ -2 ¦ a ¦ b ¦ turn ¦ here.x ¦ body.at.y"),
    "vector": lines("here ¦ here ¦ there ¦ body.at ¦ body.at ¦ body.speed ¦ kept[-1] ¦ ORIGIN"),
    "place": lines("here ¦ here ¦ there ¦ body.at ¦ body.at ¦ body.speed ¦ kept[-1]"),
    "new": lines("Vec(«number», «number») ¦ («vector» - «vector») ¦ «vector».plus(«vector»)"),
    "bool": lines("turn == 1 ¦ here is there ¦ body.at is kept[-1] ¦ here == body.at ¦ body.goal is None"),
}
EXPRESSIONS = {
    "number": lines("""
        «vector».x ¦ «vector».y ¦ «vector».push(body) ¦ («number» - «number») ¦ chosen(turn) ¦ chosen(b)
        chosen(a, other=«number») ¦ chosen(turn, lambda n: n > 1, «number») ¦ (turn * b) ** 2 ¦ -b**2
        sum(accumulate([1, turn, b])) ¦ sum(accumulate([a, 2], max, initial=turn)) ¦ sum(repeat(b, turn))
        max(len(list(k§)) for _, k§ in groupby([turn, 1, a])) ¦ body.kick()
    """),
    "vector": lines("""
        «new» ¦ «new» ¦ «new» ¦ «vector».scaled() ¦ «vector».scaled(«number») ¦ body.move(«vector»)
        body.bounce() ¦ next(steps) ¦ (body.goal or «vector») ¦ («vector» if «bool» else «vector»)
    """),
    "new": lines("Vec(«number», «number») ¦ («vector» - «vector») ¦ «vector».plus(«vector»)"),
}
STATEMENTS = lines("""
    «place» = «new» ¦ «place» = «new» ¦ «place» = «new» ¦ «place» -= «vector» ¦ «place» = «vector»
    «place», «place» = «new», «vector» ¦ «place», «place» = «new», «new» ¦ «place» = «place» = «new»
    kept.append(«vector») ¦ body.goal = «new» ¦ body.goal = «vector» ¦ body.goal = None ¦ body.move(«vector»)
    body = Body(«vector») ¦ note(«vector») ¦ note(«number») ¦ note(«bool») ¦ note((«vector», «number»))
""")
COMPOUND_STATEMENTS = [
    "«statement»\n«statement»\n«statement»",
    "«statement»\n«statement»\n«statement»",
    "if «bool»:\n«block»\nelse:\n«block»",
    "if «bool»:\n    continue\n«statement»",
    "for _ in range(2):\n«block»",
    "v§ = «new»\n«place» = v§\nnote(v§.x)",
    "v§ = «vector»\n«statement|v§:vector»\nnote(v§)",
    "for v§ in (here, body.at):\n«block|v§:vector»\n    note(v§)",
    "f§ = body.at.scaled\n«statement»\nnote(f§())",
    "try:\n    «place» = Vec(«number», 1 / turn)\nexcept ZeroDivisionError:\n«block»",
]
VARIABLES = {"a": ("int", "1", "-2"), "b": ("float", "0.25", "3")}


def in_a_loop(rng, body):
    shown = "note((here, there, body.at, body.speed, body.goal, kept, ORIGIN, next(steps)))"
    return f"{START}\nfor turn in range(3):\n{textwrap.indent(body, '    ')}\n{shown}"


def draw(rng):
    return Grammar(
        VARIABLES,
        LEAVES,
        EXPRESSIONS,
        STATEMENTS,
        COMPOUND_STATEMENTS,
        definitions=DEFINITIONS.format(header=rng.choice(HEADERS)),
        compound_share=0.7,
        enclose=in_a_loop,
    )
