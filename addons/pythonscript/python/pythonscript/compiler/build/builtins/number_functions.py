"""Built-in functions that work on numbers, or make them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, sources
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import operators
from pythonscript.compiler.build.values import coercion, logic, special_methods
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, FLOAT, INT, NUMBER, STR
from pythonscript.compiler.refusals import Unsupported


def numbers(builder: Builder, site: n.CallExpr) -> list[Expr]:
    exprs = [
        ir.primitive("PyAny.operand", [expr], NUMBER) if expr.ty == ANY else coercion.number(expr)
        for expr in arguments.values(builder, site)
    ]
    if not all(expr.ty.is_number for expr in exprs):
        raise Unsupported(
            "this function needs to know whether it is given ints or floats", "Annotate its arguments"
        )
    return exprs


def abs_call(builder: Builder, site: n.CallExpr) -> Expr:
    return special_methods.call_if_defined(builder, "__abs__", [builder.expr(site.args[0])], _abs)


def _abs(expr: Expr) -> Expr:
    expr = ir.primitive("PyAny.operand", [expr]) if expr.ty == ANY else coercion.number(expr)
    if expr.ty == FLOAT:
        return replace(ir.native("absf", [expr], FLOAT), least=0)
    return ir.native("absi" if expr.ty == INT else "abs", [expr], expr.ty)


def _whole(builder: Builder, expr: Expr, helper: str) -> Expr:
    """int(), round(), floor() or ceil() of a number. An int must not pass through a float."""
    if expr.ty == INT:
        return expr
    if expr.ty == FLOAT:
        return ir.primitive(f"PyNumbers.{helper}", [expr], INT)
    expr = builder.reusable(expr)
    test = ir.has_type(expr, "INT")
    return logic.choose(
        builder, test, ([], expr.typed(INT)), ([], ir.primitive(f"PyNumbers.{helper}", [expr], INT))
    )


def rounding(helper: str, builder: Builder, site: n.CallExpr) -> Expr:
    return _whole(builder, numbers(builder, site)[0], helper)


def round_call(builder: Builder, site: n.CallExpr) -> Expr:
    if len(site.args) == 1 or syntax.is_none(site.args[1]):
        return rounding("round_", builder, syntax.call_of(site.callee, site.args[:1]))
    value, places = numbers(builder, site)
    if value.ty != NUMBER:
        return ir.primitive(f"PyNumbers.round_{value.ty}", [value, places], value.ty)
    value, places = builder.spill(value), builder.spill(places)
    whole, fraction = (ir.primitive(f"PyNumbers.round_{ty}", [value, places], ty) for ty in (INT, FLOAT))
    return logic.choose(builder, ir.has_type(value, "INT"), ([], whole), ([], fraction))


def _by_type(builder: Builder, expr: Expr, of_text: str, of_number: Callable[[Expr], Expr]) -> Expr:
    """A conversion of a value that may be text or a number."""
    if expr.ty.kind == "bytes":
        expr = ir.primitive("PyCodecs.decode", [expr], STR)
    if all(option.kind == "str" for option in expr.ty.options):
        return ir.primitive(of_text, [expr], of_number(ir.literal(0)).ty)
    if expr.ty.is_number:
        return of_number(coercion.number(expr))
    expr = builder.spill(expr)
    number = builder.detached(lambda: of_number(ir.primitive("PyAny.operand", [expr], NUMBER)))
    test = ir.has_type(expr, "STRING")
    return logic.choose(builder, test, ([], ir.primitive(of_text, [expr], number[1].ty)), number)


def int_call(builder: Builder, site: n.CallExpr) -> Expr:
    exprs = arguments.values(builder, site)
    if len(exprs) == 2 and exprs[0].ty.has("any", "bytes"):
        exprs[0] = ir.primitive("PyAny.digits", exprs[:1], STR)
    if len(exprs) != 1:
        return ir.primitive("PyNumbers.parse_int", exprs, INT) if exprs else ir.literal(0)
    of_number = partial(_whole, builder, helper="to_int")
    converted = partial(_by_type, builder, of_text="PyNumbers.parse_int", of_number=of_number)
    return special_methods.call_if_defined(builder, "__int__", exprs, converted)


def float_call(builder: Builder, site: n.CallExpr) -> Expr:
    expr = builder.expr(site.args[0]) if site.args else ir.literal(0.0)
    if str(expr.value).lower().lstrip("+-") in ("inf", "nan"):
        return ir.literal(float(str(expr.value)))
    converted = partial(_by_type, builder, of_text="PyNumbers.parse_float", of_number=coercion.as_float)
    return special_methods.call_if_defined(builder, "__float__", [expr], converted)


def divmod_call(builder: Builder, site: n.CallExpr) -> Expr:
    def of_numbers(*given: Expr) -> Expr:
        call = syntax.call_of(site.callee, list(map(builder.placeholder, given)))
        a, b = (builder.spill(expr) for expr in numbers(builder, call))
        return ir.tuple_literal([operators.apply(builder, a, operator, b) for operator in ("//", "%")])

    return special_methods.call_if_defined(builder, "__divmod__", arguments.values(builder, site), of_numbers)


def pow_call(builder: Builder, site: n.CallExpr) -> Expr:
    if syntax.keywords(site):
        raise Unsupported("pow() with keywords cannot be compiled", "Pass the arguments by position")
    exprs = arguments.values(builder, site)
    if len(exprs) == 3 and exprs[0].ty.has("object"):
        return special_methods.call_special(builder, exprs[0], "__pow__", *exprs[1:])
    return (
        operators.apply(builder, exprs[0], "**", exprs[1])
        if len(exprs) == 2
        else ir.primitive("PyNumbers.powmod", exprs, INT)
    )


def chained(helper: str, neutral: int, builder: Builder, site: n.CallExpr) -> Expr:
    exprs = numbers(builder, site)
    exprs = exprs if len(exprs) > 1 else [ir.literal(neutral), *exprs]
    return reduce(lambda a, b: ir.primitive(f"PyNumbers.{helper}", [a, b], INT), exprs)


def prod(builder: Builder, site: n.CallExpr) -> Expr:
    source = builder.iterate(site.args[0], ordered=builder.type_of(site).kind != "int")
    start = builder.expr(site.args[1]) if len(site.args) > 1 else ir.literal(1)
    total = builder.accumulator(
        start.typed(INT if builder.type_of(site).kind == "int" else NUMBER), "product"
    )
    source.run(
        lambda item: builder.update(
            total, ir.binary(total, "*", coercion.number(sources.as_value(item)), total.ty)
        )
    )
    return total
