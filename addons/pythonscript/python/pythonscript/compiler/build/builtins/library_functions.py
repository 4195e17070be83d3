"""What `stdlib/` cannot say in Python."""

import sys

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments
from pythonscript.compiler.build.analysis import equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import comparisons
from pythonscript.compiler.build.values import closures
from pythonscript.compiler.check.stdlib_index import PACKAGE
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import heap_orders, layout, syntax
from pythonscript.compiler.model.program import Program
from pythonscript.compiler.model.special_methods import always_answers
from pythonscript.compiler.model.types import ANY, BOOL, Ty
from pythonscript.compiler.refusals import Unsupported

INTRINSICS = f"{PACKAGE}.intrinsics"


def intrinsic(builder: Builder, site: n.CallExpr) -> Expr:
    name = syntax.callee_name(site).rpartition(".")[2]
    if name == "python_minor":
        return ir.literal(sys.version_info.minor)
    if name == "precedes":
        return _precedes(builder, *map(builder.expr, site.args))
    if name in ("pop_back", "pop_front", "push_front"):
        items, *given = arguments.values(builder, site)
        call = ir.method(items, name, given, ANY, effects=True)
        return ir.void(call) if given else call
    return ir.primitive(f"PyObjects.{name}", arguments.values(builder, site), ANY, effects=True)


def _precedes(builder: Builder, a: Expr, b: Expr, order: Expr) -> Expr:
    slow = comparisons.compare(builder, a, "<", b)
    for way, at in (
        (heap_orders.NATIVE_FIRST, 0),
        (heap_orders.NATIVE_FIRST_TWO, 1),
        (heap_orders.NATIVE_FIRST_TWO, 0),
    ):
        first, second = ir.index(a, at), ir.index(b, at)
        is_decided = ir.joined(
            "and", [ir.binary(order, "==", ir.literal(way)), ir.binary(first, "!=", second)]
        )
        slow = ir.choice(is_decided, ir.binary(first, "<", second, BOOL), slow, BOOL)
    by_method = ir.method(a, "__lt__", [b], BOOL, effects=True)
    slow = ir.choice(ir.binary(order, "==", ir.literal(heap_orders.BY_METHOD)), by_method, slow, BOOL)
    is_native = ir.binary(order, "==", ir.literal(heap_orders.NATIVE))
    return ir.choice(is_native, ir.binary(a, "<", b, BOOL), slow, BOOL)


def with_heap_order(builder: Builder, site: n.CallExpr) -> n.CallExpr:
    """A call of one of `heapq`'s functions, with the `order` for `precedes` that its items' type allows."""
    is_heap = syntax.callee_name(site).startswith(f"{PACKAGE}.heapq.heap") and set(site.arg_kinds) == {
        n.ARG_POS
    }
    if not is_heap:
        return site
    heap = builder.spill(builder.expr(site.args[0]), "heap")
    item = heap.ty.item
    if equality.is_scalar(item) or equality.is_totally_ordered(builder, item):
        order = heap_orders.NATIVE
    elif _decides_alone(builder.program, item):
        order = heap_orders.BY_METHOD
    elif item.fixed and item.args and equality.is_scalar(item.args[0]):
        has_second = len(item.args) > 1 and equality.is_scalar(item.args[1])
        order = heap_orders.NATIVE_FIRST_TWO if has_second else heap_orders.NATIVE_FIRST
    else:
        order = heap_orders.GENERAL
    given = [builder.placeholder(heap), *site.args[1:], n.IntExpr(order)]
    return n.CallExpr(site.callee, given, [*site.arg_kinds, n.ARG_NAMED], [*site.arg_names, "_order"])


def _decides_alone(program: Program, ty: Ty) -> bool:
    """Whether `a < b` is just `a.__lt__(b)`, for any two objects of this type."""
    if ty.kind != "object" or not ty.info or ty.info.is_protocol or program.descendants[ty.info]:
        return False
    is_inherited_from_tuple = ty.info.is_named_tuple and "__lt__" not in ty.info.names
    return is_inherited_from_tuple or (
        always_answers(program, ty, "__lt__") and layout.declared_type(ty.info, "__lt__") == BOOL
    )


def _names(site: n.CallExpr, given: list[n.Expression]) -> list[str]:
    names = [each.value for each in given if isinstance(each, n.StrExpr)]
    if len(names) < len(given):
        function = syntax.callee_name(site).rpartition(".")[2]
        raise Unsupported(f"`{function}` needs its names written out", "Use a lambda")
    return names


def attribute_getter(builder: Builder, site: n.CallExpr, item: Ty = ANY) -> Expr:
    paths = _names(site, site.args)

    def body(inner: Builder, items: list[Expr]) -> Expr:
        values = []
        for path in paths:
            values.append(items[0])
            for name in path.split("."):
                values[-1] = inner.get_attribute(values[-1], name)
        return ir.tuple_literal(values) if values[1:] else values[0]

    return closures.synthetic(builder, [item], body)


def typed_getter(builder: Builder, key: n.Expression, item: Ty) -> Expr | None:
    """An `attrgetter` of fields or an `itemgetter` of one position, as the lambda that it stands for."""
    match syntax.callee_name(key).removeprefix(f"{PACKAGE}."), key:
        case "operator.attrgetter", n.CallExpr() as site if item.kind == "object" and item.info:
            if all(item.info.get(name) for name in _names(site, site.args)):
                return attribute_getter(builder, site, item)
        case "operator.itemgetter", n.CallExpr(args=[n.IntExpr(value=at)]) if item.kind == "tuple":
            if item.fixed and at < len(item.args):
                return closures.synthetic(builder, [item], lambda _, row: ir.index(row[0], at, item.args[at]))
    return None


def method_caller(builder: Builder, site: n.CallExpr) -> Expr:
    [name] = _names(site, site.args[:1])
    given = [builder.placeholder(builder.temporary(builder.expr(each))) for each in site.args[1:]]

    def body(inner: Builder, items: list[Expr]) -> Expr:
        method = n.MemberExpr(inner.placeholder(items[0]), name)
        return inner.call(n.CallExpr(method, given, site.arg_kinds[1:], site.arg_names[1:]))

    return closures.synthetic(builder, [ANY], body)
