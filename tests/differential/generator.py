"""Draws cases from the grammars, and runs them under CPython."""

import ast
import random
import re
import textwrap
import warnings
from dataclasses import dataclass
from functools import partial

from differential.grammars import (
    bounds,
    calls,
    classes,
    decorators,
    exceptions,
    generators,
    grids,
    pairs,
    recursion,
    special_methods,
    statements,
    untyped,
    vectors,
)
from differential.templates import Writer

_GRAMMARS = (
    statements,
    untyped,
    classes,
    special_methods,
    calls,
    exceptions,
    generators,
    decorators,
    pairs,
    vectors,
    grids,
    bounds,
    recursion,
)
FAMILIES = {module.__name__.rpartition(".")[2]: module.draw for module in _GRAMMARS}
CASES_TO_A_GRAMMAR = 50
# A case that notes one of these is dropped. The engine's own errors cannot be caught.
UNPROMISED = (
    *("AttributeError", "NameError", "PastALimit", "RecursionError", "TypeError", "UnboundLocalError"),
    "has no attribute",
)


class PastALimit(BaseException):
    pass


@dataclass(frozen=True)
class Case:
    definitions: str
    """The classes that it shares with other cases."""
    functions: str
    expected: list[str]


def functions(body, variables):
    """A `main()` that gives, for each set of arguments, all that the body did."""
    used = {name: entry for name, entry in variables.items() if re.search(rf"(?<![.\w]){name}\b", body)}
    parameters = ", ".join(f"{name}: {annotation}" for name, (annotation, *_) in used.items())
    runs = "".join(f"    run({', '.join(entry[run] for entry in used.values())})\n" for run in (1, 2))
    # A set's order is not promised, nor the text of a class.
    state = [f"sorted({name})" if entry[0].startswith("set[") else name for name, entry in used.items()]
    shown = [each for each in state if not used.get(each, [""])[0].startswith("type[")]
    return (
        f"def run({parameters}) -> None:\n{textwrap.indent(body, '    ')}\n"
        f"    note(({''.join(f'{each}, ' for each in shown)}))\n\n\n"
        f"def main() -> list[str]:\n    NOTES.clear()\n{runs}    return NOTES.copy()\n"
    )


class Bounded(ast.NodeTransformer):
    """Makes a program raise where it would pass the compiler's limit of 64-bit integers."""

    def visit_BinOp(self, node):
        return ast.Call(ast.Name("bounded", ast.Load()), [self.generic_visit(node)], [])


def bounded(scope, value):
    if isinstance(value, int) and abs(value) > 2**30:
        scope["NOTES"].append("PastALimit")  # A `finally` may swallow the exception.
        raise PastALimit
    return value


def cpython_result(text, scope):
    """What `main()` gives under CPython, or the exception that it raises."""
    tree = ast.fix_missing_locations(Bounded().visit(ast.parse(text)))
    with warnings.catch_warnings(action="ignore"):
        exec(compile(tree, "case", "exec"), scope)
        try:
            return scope["main"]()
        except (Exception, GeneratorExit, PastALimit) as error:
            return error


def without_looping_by_index(scope):
    """A stated limit: compiled code does not fall back on `__getitem__`, so here CPython does not either."""
    for cls in scope.values():
        if isinstance(cls, type) and "__getitem__" in vars(cls) and not hasattr(cls, "__iter__"):
            cls.__iter__ = None


def with_handler(body):
    return f"try:\n{textwrap.indent(body, '    ')}\nexcept Exception as error:\n    note(repr(error))"


def is_promised(result):
    """Whether compiled code must give the same."""
    return isinstance(result, list) and not any(name in line for line in result for name in UNPROMISED)


def draw_cases(family, seed, count):
    """Different cases. One that raises under CPython gets a handler, which notes the exception."""
    rng = random.Random(f"{family} {seed}")
    found = {}
    while len(found) < count:
        grammar = FAMILIES[family](rng)
        scope = {"__name__": __name__}
        scope["bounded"] = partial(bounded, scope)
        exec(statements.PRELUDE + grammar.definitions, scope)
        without_looping_by_index(scope)
        for _ in range(CASES_TO_A_GRAMMAR):
            outside, gap, body = Writer(rng, grammar).body().rpartition("\n\n\n")
            result = cpython_result(text := outside + gap + functions(body, grammar.variables), scope)
            if isinstance(result, Exception):
                text = outside + gap + functions(with_handler(body), grammar.variables)
                result = cpython_result(text, scope)
            if is_promised(result):
                found[grammar.definitions, text] = Case(grammar.definitions, text, result)
    return list(found.values())[:count]
