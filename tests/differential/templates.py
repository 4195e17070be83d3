"""Grammars of typed templates, and drawing code from them.

`«int»` stands for an expression of that kind, `«int|x:str»` for one that may also use the variable `x`,
and `«block»` for indented statements. `§` becomes a number that makes a name unique.
"""

import itertools
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

HOLE = re.compile(r"(?m)(^ *(?=«block))?«(\w+)\|?(.*?)»")


def lines(text):
    return [line.strip() for line in text.replace(" ¦ ", "\n").strip().splitlines()]


@dataclass(frozen=True)
class Grammar:
    variables: dict[str, tuple[str, str, str]]
    """What statements may use: each name's annotation, and its value in each of two runs."""
    leaves: dict[str, list[str]]
    expressions: dict[str, list[str]]
    statements: list[str]
    compound_statements: list[str] = field(default_factory=list)
    choices: dict[str, list[str]] = field(default_factory=dict)
    """Kinds that stand for one of several others."""
    definitions: str = ""
    """The classes and functions that the templates use, besides the prelude's."""
    depth: int = 3
    compound_share: float = 0.3
    enclose: Callable[[Random, str], str] = lambda rng, statements: statements
    """Makes a case of its statements. Anything before two blank lines goes at the top level."""


class Writer:
    def __init__(self, rng, grammar):
        self.rng = rng
        self.grammar = grammar
        self.serials = itertools.count()

    def fill(self, template, names, depth):
        def hole(found):
            indent, kind, declared = found.groups()
            visible = [*names, *(tuple(name.split(":")) for name in declared.split(",") if name)]
            if kind == "block":
                block = "\n".join(self.statement(visible, depth - 1) for _ in range(self.rng.randint(1, 2)))
                return textwrap.indent(block, indent + "    ")
            if kind == "statement":
                return self.statement(visible, depth - 1)
            return self.expression(kind, visible, self.rng.randint(0, max(depth, 0)))

        return HOLE.sub(hole, template.replace("§", str(next(self.serials))))

    def expression(self, kind, names, depth):
        kind = self.rng.choice(self.grammar.choices.get(kind, [kind]))
        if depth and kind in self.grammar.expressions:
            return self.fill(self.rng.choice(self.grammar.expressions[kind]), names, depth - 1)
        leaf = self.rng.choice(self.grammar.leaves[kind] + [name for name, its in names if its == kind] * 6)
        return f"({leaf})" if leaf.startswith("-") else self.fill(leaf, names, 0)

    def statement(self, names, depth):
        grammar = self.grammar
        compound = grammar.compound_statements and depth > 1 and self.rng.random() < grammar.compound_share
        template = self.rng.choice(grammar.compound_statements if compound else grammar.statements)
        return self.fill(template, names, depth)

    def body(self):
        count = self.rng.choice([1, 1, 1, 1, 2])
        statements = "\n".join(self.statement([], self.grammar.depth) for _ in range(count))
        return self.grammar.enclose(self.rng, statements)


def class_text(header, members):
    return f"{header}:\n" + textwrap.indent("\n".join(members) or "pass", "    ") + "\n\n"
