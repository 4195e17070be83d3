"""Special methods that are called by name on a value that is not sure to define them: `items.__len__()`."""

from functools import partial

from mypy import nodes as n
from mypy.operators import op_methods_to_symbols, reverse_op_methods

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import builtin_functions
from pythonscript.compiler.build.expressions import comparisons, operators, targets
from pythonscript.compiler.build.values import logic, special_methods, subscripts
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.special_methods import may_have
from pythonscript.compiler.model.types import ANY, FLOAT, is_named_tuple
from pythonscript.compiler.refusals import Unsupported

_FUNCTIONS = {
    f"__{name}__": f"builtins.{name}"
    for name in (
        "len",
        "str",
        "repr",
        "bool",
        "int",
        "float",
        "abs",
        "iter",
        "next",
        "reversed",
        "format",
        "round",
        "hash",
    )
}
_UNARY = {"__neg__": "-", "__pos__": "+", "__invert__": "~"}
COMPARISONS = {
    method: symbol
    for method, symbol in op_methods_to_symbols.items()
    if symbol in ("==", "!=", "<", "<=", ">", ">=")
}
_REFLECTED = {
    reflected: method for method, reflected in reverse_op_methods.items() if method not in COMPARISONS
}


def call_by_name(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    values = [value for _, value in arguments.spread(builder, site)]
    operands = builder.ordered([lambda: receiver, *builder.thunks(*values)], any_order=True)
    otherwise = partial(_built_in, builder, site, name)
    if receiver.ty.without_none.kind == "object" and not may_have(builder.program, receiver.ty, name):
        return otherwise(*operands)
    if receiver.ty.has("object"):
        operands[0] = operands[0].typed(ANY)
    return special_methods.call_if_defined(builder, name, operands, otherwise)


def of_object(builder: Builder, name: str, this: Expr, other: Expr) -> Expr:
    """What `object` itself answers to a comparison."""
    if name == "__ne__":
        return comparisons.equal(builder, this, other, negate=True)
    declined = special_methods.NOT_IMPLEMENTED
    if name != "__eq__":
        builder.discard(other)
        return declined
    return logic.choose(builder, ir.native("is_same", [this, other]), ([], ir.literal(True)), ([], declined))


def _built_in(builder: Builder, site: n.CallExpr, name: str, receiver: Expr, *others: Expr) -> Expr:
    if name in _FUNCTIONS:
        call = syntax.call_of(site.callee, list(map(builder.placeholder, [receiver, *others])))
        return builtin_functions.call_function(builder, call, _FUNCTIONS[name])
    match name, others:
        case _, [] if name in _UNARY:
            return operators.unary(builder, _UNARY[name], receiver)
        case "__contains__", [item]:
            return comparisons.contains(builder, receiver, item)
        case "__getitem__", [key]:
            return subscripts.item_of(builder, receiver, key)
        case "__setitem__", [key, value]:
            targets.assign(
                builder, n.IndexExpr(builder.placeholder(receiver), builder.placeholder(key)), value
            )
            return ir.NOTHING
        case "__delitem__", [key]:
            builder.discard(subscripts.delete_item(builder, receiver, key))
            return ir.NOTHING
        case _, [other] if name in op_methods_to_symbols or name in _REFLECTED:
            if answer := _binary(builder, name, receiver, other):
                return answer
    raise Unsupported(
        f"`{name}` of a `{receiver.ty}` cannot be called by name", "Use the operator or the built-in"
    )


def _binary(builder: Builder, name: str, receiver: Expr, other: Expr) -> Expr | None:
    is_comparison = name in COMPARISONS
    if receiver.ty.kind == "object" and is_comparison and not is_named_tuple(receiver.ty):
        return of_object(builder, name, receiver, other)
    # Unlike the operator, the method declines another type.
    is_accepted = (receiver.ty.kind == other.ty.kind and receiver.ty.is_exact and other.ty.is_exact) or (
        receiver.ty == FLOAT and other.ty.is_number
    )
    if not is_accepted and receiver.ty.kind != "any":
        return None
    if name in _REFLECTED:
        return operators.apply(builder, other, op_methods_to_symbols[_REFLECTED[name]], receiver)
    if receiver.ty.kind == "any" and is_comparison:
        receiver, other = builder.spill(receiver), builder.spill(other)
        compared = builder.detached(
            lambda: comparisons.compare(builder, receiver, op_methods_to_symbols[name], other)
        )
        plain = builder.detached(lambda: of_object(builder, name, receiver, other))
        return logic.choose(builder, ir.has_type(receiver, "OBJECT"), plain, compared)
    apply = comparisons.compare if is_comparison else operators.apply
    return apply(builder, receiver, op_methods_to_symbols[name], other)
