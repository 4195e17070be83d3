"""`==`, `<`, `in` and `is`, alone or chained."""

from functools import partial

from mypy import nodes as n
from mypy.operators import op_methods, reverse_op_methods

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.analysis import equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import (
    coercion,
    displays,
    enum_members,
    flags,
    keys,
    library_containers,
    logic,
    mappings,
    sets,
    special_methods,
    type_tests,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.program import is_freeable
from pythonscript.compiler.model.special_methods import always_answers, may_go_first, may_have
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER, Ty
from pythonscript.compiler.refusals import Unsupported


def build_comparison(builder: Builder, expression: n.ComparisonExpr) -> Expr:
    first, second = expression.operands[:2]
    if len(expression.operators) == 1:
        operator = expression.operators[0]
        if expr := type_tests.exact_type_test(builder, first, operator, second):
            return expr
        if operator in ("in", "not in"):
            return _membership(builder, first, operator, second)
    return _chain(builder, expression.operands, expression.operators)


def _chain(builder: Builder, operands: list[n.Expression], symbols: list[str]) -> Expr:
    left, right = builder.ordered(
        [
            partial(displays.unnarrowed, builder, o)
            if symbols[0] in ("==", "!=", "is", "is not")
            else partial(builder.expr, o)
            for o in operands[:2]
        ]
    )
    if len(symbols) == 1:
        return compare(builder, left, symbols[0], right)
    is_quiet = all(isinstance(o, n.NameExpr | n.IntExpr | n.FloatExpr) for o in operands[2:])
    statements, right = builder.detached(
        lambda: builder.reusable(right) if is_quiet else builder.spill(right)
    )
    left, right = builder.sequence([([], left), (statements, right)])
    rest = builder.detached(
        partial(_chain, builder, [builder.placeholder(right), *operands[2:]], symbols[1:])
    )
    return logic.short_circuit(builder, compare(builder, left, symbols[0], right), "and", *rest)


def compare(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr:
    if operator in ("==", "!="):
        return equal(builder, left, right, negate=operator == "!=")
    if operator in ("is", "is not"):
        return _identical(mappings.unwrapped(left), mappings.unwrapped(right), negate=operator == "is not")
    if operator in ("in", "not in"):
        return contains(builder, right, left, negate=operator == "not in")
    return _order(builder, left, operator, right)


def _identical(left: Expr, right: Expr, *, negate: bool) -> Expr:
    if ir.is_null(left) or ir.is_null(right):
        return logic.is_none(right if ir.is_null(left) else left, negate=negate)
    plain = ("int", "float", "str", "bytes", "tuple", "value", "callable")
    if all(
        any(o.kind in plain and not (o.info and o.info.is_enum) for o in c.ty.options) for c in (left, right)
    ):
        raise Unsupported(
            f"whether two `{left.ty}` values are one object differs between runtimes", "Use `==`"
        )
    if is_freeable(left.ty) and is_freeable(right.ty) and left.ty.kind == right.ty.kind == "union":
        return logic.maybe_not(ir.primitive("PyValues.same", [left, right], BOOL), negate)
    ty = left.ty.without_none
    if ty == right.ty.without_none and ty.kind in ("object", "int", "str", "bool") and not is_freeable(ty):
        return logic.native_equal(left, right, negate)
    return logic.maybe_not(ir.native("is_same", [left, right], BOOL), negate)


def _may_round(left: Expr, right: Expr) -> bool:
    """GDScript turns an int into a float to compare the two, which is inexact past 2**53."""
    small = any(
        c.natural or (isinstance(c.value, int | float) and abs(c.value) < 2**53) for c in (left, right)
    )
    return {left.ty, right.ty} == {INT, FLOAT} and not small


def _numbers(left: Expr, operator: str, right: Expr) -> Expr:
    if not left.ty == right.ty == BOOL or operator not in ("==", "!="):
        left, right = coercion.number(left), coercion.number(right)
    if not _may_round(left, right):
        return ir.binary(left, operator, right, BOOL)
    if left.ty == INT:
        return ir.binary(
            ir.primitive("PyNumbers.compare", [left, right], FLOAT), operator, ir.literal(0), BOOL
        )
    return ir.binary(ir.literal(0), operator, ir.primitive("PyNumbers.compare", [right, left], FLOAT), BOOL)


def equal(builder: Builder, left: Expr, right: Expr, *, negate: bool = False) -> Expr:
    if left.ty.is_number and right.ty.is_number:
        if left.ty == FLOAT:
            left, right = builder.sequence([([], left), ([], right)], any_order=_may_round(left, right))
        return _numbers(left, "!=" if negate else "==", right)
    if left.ty.has("view") or right.ty.has("view"):
        left, right = sets.as_set(builder, left), sets.as_set(builder, right)
    a, b = left.ty.without_none, right.ty.without_none
    is_same_kind = a.kind == b.kind and a.kind != "union" and (a.kind != "value" or a.info is b.info)
    if is_same_kind and a.kind == "object" and equality.compares_natively(builder, a, b):
        return _identical(left, right, negate=negate)
    if is_same_kind and (
        equality.compares_natively(builder, a, b)
        or (a.kind == "set" and equality.compares_natively(builder, a.item, b.item))
    ):
        return logic.native_equal(left, right, negate)
    if a in (INT, FLOAT, NUMBER) and b in (INT, FLOAT, NUMBER):
        return logic.native_equal(left, right, negate)
    return logic.maybe_not(
        ir.primitive("PyValues.eq", [left, right], BOOL, effects=_may_run(builder, "__eq__", a, b)), negate
    )


def _may_run(builder: Builder, method: str, *types: Ty) -> bool:
    """Whether comparing such values, or their items, may call the program's own method."""
    return any(may_have(builder.program, ty, method) or _may_run(builder, method, *ty.args) for ty in types)


def _order(builder: Builder, left: Expr, operator: str, right: Expr) -> Expr:
    if left.ty.is_number and right.ty.is_number:
        if left.ty == FLOAT:
            left, right = builder.sequence([([], left), ([], right)], any_order=_may_round(left, right))
        return _numbers(left, operator, right)
    if left.ty.kind == right.ty.kind and left.ty.kind in ("str", "value"):
        return ir.binary(left, operator, right, BOOL)
    if left.ty.has("view") or right.ty.has("view"):
        left, right = sets.as_set(builder, left), sets.as_set(builder, right)
    is_subset_test = left.ty.kind == right.ty.kind == "set" and "=" in operator
    if is_subset_test and equality.compares_natively(builder, left.ty.item, right.ty.item):
        left, right = builder.sequence([([], left), ([], right)], any_order=True)
        part, whole = (left, right) if operator == "<=" else (right, left)
        return ir.method(whole, "has_all", [ir.method(part, "keys")], BOOL)
    program, method = builder.program, op_methods[operator]
    reflected = reverse_op_methods[method]
    is_written = all(
        o.info and not o.info[method].plugin_generated
        for o in left.ty.options
        if o.info and o.info.get(method)
    )
    if (
        is_written
        and always_answers(program, left.ty, method)
        and not may_go_first(program, left.ty, right.ty, reflected)
    ):
        return special_methods.call_special(builder, left, method, right)
    special_methods.note_operands(builder, method, right)
    special_methods.note_operands(builder, reflected, left)
    effects = _may_run(builder, method, left.ty, right.ty) or _may_run(builder, reflected, left.ty, right.ty)
    options = [ir.literal("=" in operator), ir.literal(">" in operator and effects)]
    while options and not options[-1].value:
        options.pop()
    if operator in (">", ">="):
        right, left = builder.sequence([([], left), ([], right)], any_order=True)
    return ir.primitive("PyValues.less", [left, right, *options], BOOL, effects=effects)


def _membership(builder: Builder, item: n.Expression, operator: str, container: n.Expression) -> Expr:
    negate = operator == "not in"
    if syntax.callee_name(container) == "builtins.range" and builder.type_of(item).kind == "int":
        assert isinstance(container, n.CallExpr)
        if len(container.args) < 3 and len(syntax.positionals(container)) == len(container.args):
            exprs = builder.ordered(builder.thunks(item, *container.args), any_order=True)
            value, *bounds = (builder.spill(coercion.number(expr)) for expr in exprs)
            low = bounds[0] if len(bounds) == 2 else ir.literal(0)
            return logic.maybe_not(
                ir.joined(
                    "and", [ir.binary(low, "<=", value, BOOL), ir.binary(value, "<", bounds[-1], BOOL)]
                ),
                negate,
            )
    if isinstance(container, n.SetExpr):
        container = n.TupleExpr(container.items)
    owner, part = iteration.dict_view(builder, container)
    build = partial(iteration.array_of, builder, container) if part == "values" else None
    whole = build or partial(builder.expr, owner if part == "keys" else container)
    value, collection = builder.ordered([partial(displays.unnarrowed, builder, item), whole])
    return contains(builder, collection, value, negate=negate)


def contains(builder: Builder, collection: Expr, item: Expr, *, negate: bool = False) -> Expr:
    if collection.ty.kind == "class" and collection.ty.info and collection.ty.info.is_enum:
        collection = enum_members.members(builder, collection.ty.info)
    collection = mappings.entries(builder, collection) if is_mapping(collection.ty) else collection
    if is_deque(collection.ty):
        collection = library_containers.deque_items(builder, collection)
    ty = collection.ty
    operator = "not in" if negate else "in"
    is_exact = equality.compares_natively(builder, ty.item, item.ty)
    if ty.kind in ("list", "tuple", "dict", "set") and is_exact:
        return ir.binary(item.plain, operator, collection.plain, BOOL)
    if ty.is_packed or (ty.kind == "bytes" and item.ty.is_number) or (ty.kind == "str" and item.value):
        return ir.binary(coercion.number(item), operator, collection, BOOL)
    item, collection = builder.sequence([([], item), ([], collection)], any_order=True)
    if flags.class_of(ty):
        return logic.maybe_not(flags.contains(collection, item), negate)
    if ty.kind in ("dict", "set"):
        collection, key = keys.key_in(builder, collection, item, may_store=False)
        return ir.binary(key, operator, collection, BOOL)
    if ty.kind == "range":
        test = ir.method(collection, "__contains__", [item], BOOL)
    elif ty.kind == "str":
        test = ir.primitive("PyText.contains", [collection, item], BOOL)
    elif ty.kind == "bytes":
        test = ir.primitive(
            "PyText.on_bytes", [ir.PrimitiveRef("PyText.contains"), ir.array([collection, item])], BOOL
        )
    elif ty.kind == "object" and ty.info and builder.program.defines(ty.info, "__contains__"):
        test = special_methods.call_special(builder, collection, "__contains__", item)
    else:
        test = ir.primitive(
            "PyValues.contains",
            [collection.plain, item],
            BOOL,
            effects=ty.has("iterator", "object") or ty == ANY or _may_run(builder, "__eq__", ty, item.ty),
        )
    return logic.maybe_not(test, negate)
