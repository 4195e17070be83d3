"""Walking, rewriting and comparing trees."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast

from pythonscript.compiler.ir.definitions import Function
from pythonscript.compiler.ir.expressions import Const, Lambda
from pythonscript.compiler.ir.nodes import Expr, Local, NativeType, Node, ScriptName, Stmt
from pythonscript.compiler.ir.statements import Branch, For, If, Try, While
from pythonscript.compiler.model.types import Ty

AnyNode = TypeVar("AnyNode", bound=Node)

Scope = Function | Lambda
"""What has locals of its own."""
ByClass = defaultdict[type, list[Any]]


_Names = Callable[[Any], tuple[str, ...]]
_for_each_class: Callable[[_Names], _Names] = cache
_WITH_BODY = (Branch, While, For)
_NO_NODES = (str, bool, int, str | None, frozenset[str], Ty)


@_for_each_class
def _own_fields(cls: Any) -> tuple[str, ...]:
    """The fields that a class adds to what every expression or statement has."""
    common = {field.name for field in fields(Expr if issubclass(cls, Expr) else Stmt)} | {"reserved"}
    return tuple(field.name for field in fields(cls) if field.name not in common)


@_for_each_class
def _child_fields(cls: Any) -> tuple[str, ...]:
    own = _own_fields(cls)
    return tuple(field.name for field in fields(cls) if field.name in own and field.type not in _NO_NODES)


@_for_each_class
def _arguments_first(cls: Any) -> tuple[str, ...]:
    return tuple(sorted(_child_fields(cls), key=lambda name: name != "arguments"))


def walk(*roots: Node) -> list[Node]:
    """The nodes and all below them, each after its parent."""
    found = list(roots)
    for node in found:
        found += node.children
    return found


def by_class(nodes: Iterable[Node]) -> ByClass:
    """For a pass that looks at only some kinds of node."""
    found: ByClass = defaultdict(list)
    for node in nodes:
        found[type(node)].append(node)
    return found


def outline(root: Node) -> list[Node]:
    """As `walk`, but it enters an expression only to reach the statements of a lambda."""
    found = [root]
    for node in found:
        if not isinstance(node, Expr) or node.holds_lambda:
            found += node.children
    return found


def scopes(root: Node) -> list[Scope]:
    return [node for node in outline(root) if isinstance(node, (Function, Lambda))]


def clauses(block: Iterable[Stmt]) -> list[Stmt]:
    """The statements of a block, with each `If` as its branches."""
    found: list[Stmt] = []
    for statement in block:
        if isinstance(statement, If):
            found += statement.branches
        else:
            found.append(statement)
    return found


def body_of(clause: Stmt) -> list[Stmt]:
    return clause.body if isinstance(clause, _WITH_BODY) else []


def blocks(block: list[Stmt]) -> Iterator[list[Stmt]]:
    """The block, and those nested in it other than a lambda's. Each may be changed when it is given."""
    yield block
    for clause in clauses(block):
        if isinstance(clause, _WITH_BODY):
            if clause.body:
                yield from blocks(clause.body)
        elif isinstance(clause, Try):
            for inner in (clause.body, *(each.body for each in clause.handlers), clause.orelse, clause.final):
                yield from blocks(inner)


def rewrite(node: AnyNode, change: Callable[[Expr], Expr], skip: Container[Expr] = ()) -> AnyNode:
    """Apply `change` to each expression, operands first. Anything but an expression is changed in place.

    Of those in `skip`, only the operands are changed.
    """
    if isinstance(node, (Local, NativeType, ScriptName)):
        return node
    changed: dict[str, Any] = {}
    for name in _child_fields(node.__class__):
        part = getattr(node, name)
        if isinstance(part, Node):
            if (new := rewrite(part, change, skip)) is not part:
                changed[name] = new
        elif isinstance(part, (list, tuple)):
            parts = [rewrite(each, change, skip) for each in part]
            if parts != list(part):
                changed[name] = type(part)(parts)
    if isinstance(node, Expr):
        rebuilt = node.with_fields(changed) if changed else node
        return cast(AnyNode, rebuilt if node in skip else change(rebuilt))
    vars(node).update(changed)
    return node


def with_operands(node: Expr, operands: Iterable[Expr]) -> Expr:
    """The same operation on others, which are given in the order of `operands()`."""
    given = iter(operands)
    changed: dict[str, Any] = {}
    for name in _arguments_first(node.__class__) if node.operands() else ():
        part = getattr(node, name)
        if isinstance(part, tuple):
            changed[name] = tuple(next(given) for _ in part)
        elif isinstance(part, Expr) and name != "callee":
            changed[name] = next(given)
    return node.with_fields(changed) if changed else node


def shape(node: object, of_local: Callable[[Local], Hashable] = id) -> Hashable:
    """Equal for two trees that are written alike."""
    if isinstance(node, Local):
        return of_local(node)
    if isinstance(node, Const):
        return repr(node.value)
    if isinstance(node, (list, tuple)):
        return tuple(shape(part, of_local) for part in node)
    if isinstance(node, Node):
        return type(node), *(shape(getattr(node, name), of_local) for name in _own_fields(node.__class__))
    return node


def same(first: Expr, second: Expr) -> bool:
    return type(first) is type(second) and shape(first) == shape(second)
