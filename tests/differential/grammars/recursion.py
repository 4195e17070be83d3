"""A generator that recurs, as a function, an overridden method or an inner function, and its consumers."""

import textwrap

from differential.templates import Grammar, lines

DEFINITIONS = "from collections.abc import Iterator\n"
PARAMETERS = "depth: int, p: int, q: int, trail: list[int], extra: int = 2"
FORMS = {
    "walk": "def walk({parameters}) -> Iterator[int]:\n    n = 0\n{body}\n\n\n{consumer}",
    "NODES[(depth + q) % 4].walk": """
class Node:
    def walk(self, {parameters}) -> Iterator[int]:
        yield p

class Branch(Node):
    def walk(self, {parameters}) -> Iterator[int]:
        n = 0
{method_body}

NODES: list[Node] = [Branch(), Branch(), Branch(), Node()]


depth = q = 2
{consumer}""".strip(),
    "inner": """
n = a
def limit(value: int) -> int:
    nonlocal n
    n = (n + value) % 7
    return n + b
def inner({parameters}) -> Iterator[int]:
    nonlocal n
    q = limit(q)
{body}
{consumer}
note(limit(n))""".strip(),
}
BASES = [
    "if depth < 0:\n    return",
    "if depth <= 0:\n    yield p\n    return",
    "yield depth\nif depth < 1:\n    return",
]
ENDINGS = [
    "pass",
    "yield from WALK(depth - 1, q, p, trail)",
    "yield from WALK(depth - 1, n, q, trail)\nyield p",
]
CONSUMERS = [
    "for size in range(3):\n    note([x - y for x, y in zip(range(size * 6), WALK(size, a, b, [1]))])",
    "kept = WALK(2, b, a, [a])\nfor turn in range(12):\n    note(next(kept, -9))",
    "note(list(WALK(2, a, b, [a])))",
    "note(sum(item % 5 for item in WALK(2, b, a, [], 1)))",
    "for at, item in enumerate(WALK(2, a, 1, [b, 4])):\n    if item % 4 == 1:\n        continue\n"
    "    note(item)\n    if at > 9:\n        break",
    "kept = WALK(2, a, b, [])\nnote([next(kept, None) for _ in range(4)])\nnote(list(kept))",
]
LEAVES = {
    "int": lines("p ¦ p ¦ q ¦ q ¦ n ¦ depth ¦ extra ¦ len(trail) ¦ 0 ¦ 1 ¦ 3 ¦ -2"),
    "name": lines("p ¦ q ¦ n ¦ extra"),
    "bool": lines("«name» > 1 ¦ «name» % 2 == 0 ¦ depth == 1 ¦ p < q ¦ len(trail) > 1"),
    "call": lines("""
        WALK(depth - 1, q, p, trail) ¦ WALK(depth - 1, p, q, trail, extra) ¦ WALK(depth - 2, p, «int», [p])
        WALK(depth - 1, «int», «int», trail, p) ¦ WALK(depth - 1, p + q, p, trail[:1], «int»)
    """),
}
EXPRESSIONS = {
    "int": lines("(«int» + «int») ¦ («int» - «int») ¦ («int» % 5) ¦ («int» if «bool» else «int»)"),
    "bool": lines("«int» < «int» ¦ («bool» and «bool») ¦ («bool» or «bool») ¦ (not «bool»)"),
}
STATEMENTS = lines("""
    yield from «call» ¦ yield from «call» ¦ yield from «call» ¦ yield «int» ¦ yield «int» ¦ note(«int»)
    «name» = «int» ¦ «name» += 1 ¦ p, q = q, «int» ¦ trail.append(«int») ¦ yield from trail[:2]
""")
COMPOUND_STATEMENTS = [
    "«statement»\n«statement»\nyield «int»",
    "yield from «call»\n«statement»\nyield from «call»",
    "if «bool»:\n«block»\nelif «bool»:\n«block»\nelse:\n«block»",
    "if «bool»:\n«block»\n«statement»",
    "if «bool»:\n«block»\n    return\n«statement»",
    "for v§ in «call»:\n    yield v§",
    "for v§ in «call»:\n    yield v§ + «name»",
    "for v§ in range(«name» % 3):\n«block|v§:int»\nyield «name»",
    "for v§ in trail[:2]:\n    if «bool|v§:int»:\n        continue\n«block|v§:int»",
    "for v§ in (p, 1):\n«block|v§:int»\n    if «bool|v§:int»:\n        break\nelse:\n«block»",
    "v§ = 2\nwhile v§ and «bool|v§:int»:\n    v§ -= 1\n«block|v§:int»",
    "for v§ in range(2):\n    if «bool|v§:int»:\n        return\n«statement»",
]
VARIABLES = {"a": ("int", "2", "-3"), "b": ("int", "0", "7")}


def in_a_generator(rng, body):
    name = rng.choice(list(FORMS))
    body = f"{rng.choice(BASES)}\n{body}\n{rng.choice(ENDINGS)}"
    text = FORMS[name].format(
        parameters=PARAMETERS,
        body=textwrap.indent(body, " " * 4),
        method_body=textwrap.indent(body, " " * 8),
        consumer=rng.choice(CONSUMERS),
    )
    return text.replace("WALK", name)


def draw(rng):
    return Grammar(
        VARIABLES,
        LEAVES,
        EXPRESSIONS,
        STATEMENTS,
        COMPOUND_STATEMENTS,
        definitions=DEFINITIONS,
        compound_share=0.7,
        enclose=in_a_generator,
    )
