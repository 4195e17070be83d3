"""Draws functions from the grammar, and runs them under CPython."""

import ast
import itertools
import re
import textwrap
import warnings

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from differential import grammar

HOLE = re.compile(r"(?m)(^ *(?=«block))?«(\w+)\|?(.*?)»")


class Writer:
    def __init__(self, rng):
        self.rng = rng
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
        kind = self.rng.choice(grammar.CHOICES.get(kind, [kind]))
        if depth:
            return self.fill(self.rng.choice(grammar.EXPRESSIONS[kind]), names, depth - 1)
        leaf = self.rng.choice(grammar.LEAVES[kind] + [name for name, its in names if its == kind] * 6)
        return f"({leaf})" if leaf.startswith("-") else leaf

    def statement(self, names, depth):
        compound = depth > 1 and self.rng.random() < 0.3
        template = self.rng.choice(grammar.COMPOUND_STATEMENTS if compound else grammar.STATEMENTS)
        return self.fill(template, names, depth)


@st.composite
def bodies(draw):
    writer = Writer(draw(st.randoms(use_true_random=True)))
    return "\n".join(writer.statement([], 3) for _ in range(draw(st.integers(1, 4))))


def functions(body):
    """A `main()` that gives, for each set of arguments, all that the body did."""
    runs = "".join(f"    run({arguments})\n" for arguments in grammar.ARGUMENTS)
    return (
        f"def run({grammar.PARAMETERS}) -> None:\n{textwrap.indent(body, '    ')}\n"
        f"    note(({grammar.STATE}))\n\n\n"
        f"def main() -> list[str]:\n    NOTES.clear()\n{runs}    return NOTES.copy()\n"
    )


def module(body):
    return f"from prelude import *\n\n\n{functions(body)}"


class Bounded(ast.NodeTransformer):
    """Makes a program raise where it would pass the compiler's limit of 64-bit integers."""

    def visit_BinOp(self, node):
        return ast.Call(ast.Name("bounded", ast.Load()), [self.generic_visit(node)], [])


def bounded(value):
    if isinstance(value, int) and abs(value) > 2**30:
        raise OverflowError
    return value


def cpython_result(body, scope):
    """What the body does under CPython, or None if it raises: the compiler then promises no result."""
    tree = ast.fix_missing_locations(Bounded().visit(ast.parse(functions(body))))
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        exec(compile(tree, "case", "exec"), scope)
    try:
        return scope["main"]()
    except (ArithmeticError, AssertionError, LookupError, RuntimeError, ValueError):
        return None


def cases(number, count):
    """Bodies drawn from this seed, each with its result under CPython."""
    scope = {"bounded": bounded, "__name__": __name__}
    exec(grammar.PRELUDE, scope)
    found = {}

    @seed(number)
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(bodies())
    def collect(body):
        if (result := cpython_result(body, scope)) is not None:
            found[body] = result

    collect()
    return found
