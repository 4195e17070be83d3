"""Leaves out the refusals that only follow from an earlier one."""

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions
from mypy.types import AnyType, Instance, TypeOfAny, get_proper_type

from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.sources import LIBRARY
from pythonscript.compiler.check.typed_syntax import TypedSyntax
from pythonscript.compiler.refusals import BUG, Refusal

# Where typeshed defines what the built-ins and the allowed modules give.
_STANDARD = LIBRARY | {
    "builtins",
    "types",
    "mypy_extensions",
    "_collections_abc",
    "_random",
    "_typeshed",
}


def independent(found: list[Refusal], earlier: list[Refusal], files: list[TypedSyntax]) -> list[Refusal]:
    """Those of `found` that would remain once the `earlier` ones, about imports and types, were put right."""
    wrong = {(refusal.path, refusal.line) for refusal in earlier}
    # A tree with type errors can lack anything, and the compiler is not to blame for that.
    ill_typed = {refusal.path for refusal in earlier}
    if any(file.source.foreign_lines for file in files):
        paths = {refusal.path for refusal in found}
        wrong |= {(f.source.path, line) for f in files if f.source.path in paths for line in _foreign_uses(f)}
    return [
        refusal
        for refusal in found
        if (refusal.path, refusal.line) not in wrong
        and not (refusal.path in ill_typed and refusal.reason.startswith(BUG))
    ]


def _foreign_uses(file: TypedSyntax) -> set[int]:
    """The lines that use a name or a value from a module whose import is refused."""
    foreign = {each for each in file.expressions.values() if _is_foreign(file, each)}
    return {
        each.line for each in file.expressions.values() if not foreign.isdisjoint(get_subexpressions(each))
    }


def _is_foreign(file: TypedSyntax, expression: n.Expression) -> bool:
    found = get_proper_type(file.types.get(expression))
    if isinstance(found, AnyType) and TypeOfAny.from_unimported_type in (
        found.type_of_any,
        found.source_any and found.source_any.type_of_any,
    ):
        return True
    node = expression.node if isinstance(expression, n.RefExpr) else None
    if "functools.partial" in (node and node.fullname, isinstance(found, Instance) and found.type.fullname):
        return False
    names = (
        [node.fullname if isinstance(node, n.MypyFile) else node.fullname.rpartition(".")[0]] if node else []
    )
    if isinstance(found, Instance) and not found.type.has_base("typing.IO"):  # open() needs no import.
        names += [base.module_name for base in found.type.mro]
    return any(_is_refused(file.trees.get(name)) for name in names)


def _is_refused(module: n.MypyFile | None) -> bool:
    if module is None or stdlib_index.standard_name(module.fullname).partition(".")[0] in stdlib_index.FILES:
        return False
    return "typeshed" in module.path and module.fullname not in _STANDARD
