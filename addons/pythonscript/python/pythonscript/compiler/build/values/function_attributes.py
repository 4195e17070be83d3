"""`function.__name__`, attributes that are assigned to functions, and `functools.wraps`."""

from collections.abc import Callable

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import closures, logic, unions
from pythonscript.compiler.build.values.descriptions import ATTRIBUTES, STANDARD
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, CALLABLE, STR, Ty
from pythonscript.compiler.refusals import Unsupported


def may_be_one(builder: Builder, owner: Ty, name: str) -> bool:
    """Whether `owner.name` may be a function's attribute."""
    ty = owner.without_none
    if ty.kind == "object" and ty.info and ty.info.get("__call__"):
        return name in STANDARD and not builder.program.defines(ty.info, name)
    return ty.kind in ("any", "callable") and (name in STANDARD or name in builder.facts.listed(ATTRIBUTES))


def note_store(builder: Builder, target: n.MemberExpr, owner: Ty) -> None:
    is_held = isinstance(target.expr, n.RefExpr) and target.expr.node in builder.program.decorators.holders
    if owner.without_none.kind == "callable" or (owner == ANY and is_held):
        builder.facts.enlist(ATTRIBUTES, target.name)


def read(builder: Builder, owner: Expr, name: str) -> Expr:
    builder.facts.enlist(ATTRIBUTES, name)
    if name == "__name__" and builder.facts.ask("classes are erased"):
        builder.facts.tell("class names")
    ty = STR if name in ("__name__", "__qualname__", "__module__") else ANY
    return ir.primitive("PyFunctions.attribute", [owner, ir.literal(name)], ty)


def storage(builder: Builder, owner: Expr, name: str) -> Expr:
    builder.facts.enlist(ATTRIBUTES, name)
    return ir.index(builder.temporary(ir.primitive("PyFunctions.attributes", [owner])), ir.literal(name))


def either(
    builder: Builder, owner: Expr, of_function: Callable[[Expr], Expr], otherwise: Callable[[Expr], Expr]
) -> Expr:
    """An operation on what may be a function."""
    if owner.ty != ANY:
        return of_function(owner)
    held = builder.spill(owner, "target")
    return logic.choose(
        builder,
        ir.is_type(held, "Callable"),
        unions.build_branch(builder, lambda: of_function(held)),
        unions.build_branch(builder, lambda: otherwise(held)),
    )


def _updated(builder: Builder, wrapper: Expr, wrapped: Expr) -> Expr:
    if not builder.facts.listed(ATTRIBUTES):
        builder.discard(wrapped)
        return wrapper
    return ir.primitive("PyFunctions.update_wrapper", [wrapper, wrapped], wrapper.ty, effects=True)


def _operands(builder: Builder, site: n.CallExpr, count: int) -> list[Expr]:
    if site.arg_kinds != [n.ARG_POS] * count:
        name = syntax.callee_name(site).rpartition(".")[2]
        raise Unsupported(f"`{name}` can only be given its functions", "Pass nothing else, and by position")
    return [builder.spill(builder.expr(each), "function") for each in site.args]


def update_wrapper(builder: Builder, site: n.CallExpr) -> Expr:
    return _updated(builder, *_operands(builder, site, 2))


def wraps(builder: Builder, site: n.CallExpr) -> Expr:
    [wrapped] = _operands(builder, site, 1)
    return closures.synthetic(builder, [ANY], lambda inner, given: _updated(inner, given[0], wrapped))


def around_plain_wrapper(name: str, builder: Builder, site: n.CallExpr) -> Expr:
    """`name` is `deferred` or `awaiting`."""
    return ir.primitive(f"PyFunctions.{name}", [builder.expr_as(site.args[0], CALLABLE)], CALLABLE, True)
