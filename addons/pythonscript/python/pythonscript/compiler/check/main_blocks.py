"""Takes `if __name__ == "__main__":` blocks out of a file's text, with what serves only them.

A game imports its scripts, so such a block never runs. Every line that stays keeps its number.
"""

import ast
import symtable
from collections.abc import Callable, Container, Iterable

from pythonscript.compiler.check.edits import edited
from pythonscript.compiler.graphs import reached

_TESTS = ("__name__ == '__main__'", "'__main__' == __name__")

IsForeign = Callable[[ast.Import | ast.ImportFrom, ast.alias], bool]
"""Whether an import is of something that cannot be compiled."""


def without_main_blocks(text: str, tree: ast.Module, is_foreign: IsForeign, wanted: Container[str]) -> str:
    """`wanted` holds the names that other files may take from this one."""
    blocks = [each for each in tree.body if isinstance(each, ast.If) and ast.unparse(each.test) in _TESTS]
    if not blocks:
        return text
    never_run = [statement for block in blocks for statement in block.body]
    rest = [each for each in tree.body if each not in blocks] + [s for block in blocks for s in block.orelse]
    drivers = _drivers(never_run, rest, is_foreign, wanted)
    rest = [statement for statement in rest if statement not in drivers]

    needed = _names(rest)
    spare = {name for name in _names([*never_run, *drivers]) - needed if name not in wanted}
    # A function may mention a variable that only the block assigns, and it must still exist.
    declared = sorted((bound_names(never_run) & needed) - bound_names(rest))
    stand_in = " = ".join([*declared, "eval('')"]) if declared else "pass"
    edits = [(block.body[0], block.body[-1], stand_in) for block in blocks]
    edits += [(driver, driver, "") for driver in drivers]
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            kept = [a for a in statement.names if not (_name_of(a) in spare and is_foreign(statement, a))]
            if kept != statement.names:
                shorter = type(statement)(**{**dict(ast.iter_fields(statement)), "names": kept})
                edits.append((statement, statement, ast.unparse(shorter) if kept else "pass"))
    return edited(text, edits)


def _drivers(
    never_run: list[ast.stmt], rest: list[ast.stmt], is_foreign: IsForeign, wanted: Container[str]
) -> list[ast.stmt]:
    """Functions like `main()`: only the block calls them, and they need a terminal or a foreign module."""
    procedures = {
        each.name: each for each in rest if isinstance(each, ast.FunctionDef) and _is_procedure(each)
    }

    def called(names: Iterable[str]) -> set[str]:
        return set(reached(names, lambda name: _names([procedures[name]]) if name in procedures else []))

    others = _names([statement for statement in rest if statement not in procedures.values()])
    entries = called(_names(never_run))
    private = entries - called(
        [*others, *(name for name in procedures if name in wanted or name not in entries)]
    )
    outside = {"input"} - bound_names(rest)
    outside |= {_name_of(alias) for alias in _foreign_aliases([*rest, *never_run], is_foreign, deep=False)}
    blocked = {
        name
        for name, function in procedures.items()
        if _names([function]) & outside
        or _foreign_aliases([function], is_foreign, deep=True)
        or any(
            isinstance(node, ast.Attribute) and node.attr in ("argv", "stdin") for node in ast.walk(function)
        )
    }
    return [function for name, function in procedures.items() if name in private and called([name]) & blocked]


def _is_procedure(function: ast.FunctionDef) -> bool:
    """Whether it takes nothing and gives nothing."""
    if function.decorator_list or ast.unparse(function.args):
        return False
    if function.returns:
        return ast.unparse(function.returns) == "None"
    giving = (node for node in ast.walk(function) if isinstance(node, ast.Return | ast.Yield | ast.YieldFrom))
    return not any(node.value for node in giving)


def _foreign_aliases(statements: list[ast.stmt], is_foreign: IsForeign, *, deep: bool) -> list[ast.alias]:
    nodes = [node for each in statements for node in ast.walk(each)] if deep else statements
    imports = (node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom))
    return [alias for statement in imports for alias in statement.names if is_foreign(statement, alias)]


def _name_of(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _names(statements: Iterable[ast.stmt]) -> set[str]:
    return {node.id for each in statements for node in ast.walk(each) if isinstance(node, ast.Name)}


def bound_names(statements: list[ast.stmt]) -> set[str]:
    """The module's names that these statements define."""
    try:
        table = symtable.symtable(ast.unparse(ast.Module(statements, [])), "", "exec")
    except SyntaxError:  # Such as a misplaced `nonlocal`, which mypy reports.
        return set()
    return {
        symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned() or symbol.is_imported()
    }
