"""A file's Python syntax tree, with mypy's types. Messages quote from it, which mypy's own tree cannot do."""

import ast
from collections.abc import Iterator, Mapping
from functools import cached_property

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions
from mypy.types import Instance, ProperType, Type, get_proper_type
from mypy.types_utils import remove_optional

from pythonscript.compiler.check.sources import Source

Span = tuple[int, int, int | None, int | None]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def span(node: ast.expr | ast.stmt) -> Span:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def called(node: ast.AST | None) -> str:
    """The name of the function or method, if this is a call."""
    callee = node.func if isinstance(node, ast.Call) else None
    return (
        callee.attr
        if isinstance(callee, ast.Attribute)
        else callee.id
        if isinstance(callee, ast.Name)
        else ""
    )


class TypedSyntax:
    def __init__(
        self, source: Source, trees: Mapping[str, n.MypyFile], types: Mapping[n.Expression, Type]
    ) -> None:
        self.source, self.trees, self.types = source, trees, types

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.source.tree))

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    @cached_property
    def expressions(self) -> dict[Span, n.Expression]:
        tree = self.trees.get(self.source.module)
        found = reversed(get_subexpressions(tree)) if tree else ()
        return {(each.line, each.column, each.end_line, each.end_column): each for each in found}

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def scope_of(self, node: ast.AST) -> ast.AST:
        return next((each for each in self.ancestors(node) if isinstance(each, FUNCTIONS)), self.source.tree)

    def type_of(self, node: ast.expr) -> ProperType | None:
        expression = self.expressions.get(span(node))
        found = self.types.get(expression) if expression else None
        return get_proper_type(remove_optional(found)) if found else None

    def class_of(self, node: ast.expr) -> n.TypeInfo | None:
        found = self.type_of(node)
        return found.type if isinstance(found, Instance) else None

    def full_name(self, node: ast.expr) -> str:
        expression = self.expressions.get(span(node))
        return expression.fullname if isinstance(expression, n.RefExpr) else ""

    def callee_name(self, call: ast.Call) -> str:
        """The full name of the function or the method."""
        owner = self.class_of(call.func.value) if isinstance(call.func, ast.Attribute) else None
        definer = owner.get_containing_type_info(called(call)) if owner else None
        return f"{definer.fullname}.{called(call)}" if definer else self.full_name(call.func)

    def classes(self) -> Iterator[n.TypeInfo]:
        """Those that the project's modules and the engine define, the project's first."""
        modules = [tree for tree in self.trees.values() if not tree.is_stub]
        for tree in [*modules, *filter(None, [self.trees.get("godot")])]:
            for name, symbol in tree.names.items():
                node = symbol.node
                if isinstance(node, n.TypeInfo) and node.module_name == tree.fullname and name[0] != "_":
                    yield node
