"""Built-in functions that work on numbers, or make them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, call, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, FLOAT, INT, NUMBER, STR
from pythonscript.compiler.refusals import Unsupported

from . import (
    builtins,
    displays,
    expressions,
    logic,
    loops,
    operators,
)
from .context import Context


def numbers(cx: Context, site: n.CallExpr) -> list[Code]:
    codes = [
        call("PyValues.number", [code], NUMBER) if code.ty == ANY else operators.number(code)
        for code in builtins.values(cx, site)
    ]
    if not all(code.ty.is_number for code in codes):
        raise Unsupported(
            "this function needs to know whether it is given ints or floats", "Annotate its arguments"
        )
    return codes


def abs_call(cx: Context, site: n.CallExpr) -> Code:
    code = operators.number(expressions.value(cx, site.args[0]))
    if code.ty.kind == "object":
        return operators.special_method(cx, code, "__abs__")
    if code.ty == FLOAT:
        return replace(call("absf", [code], FLOAT), least=0)
    return call("absi" if code.ty == INT else "abs", [code], code.ty)


def _whole(cx: Context, code: Code, helper: str) -> Code:
    """int(), round(), floor() or ceil() of a number. An int must not pass through a float."""
    if code.ty == INT:
        return code
    if code.ty == FLOAT:
        return call(f"PyNumbers.{helper}", [code], INT)
    code = cx.reusable(code)
    test = Code(f"typeof({code.text}) == TYPE_INT", ANY)
    return logic.choose(cx, test, ([], code.typed(INT)), ([], call(f"PyNumbers.{helper}", [code], INT)))


def rounding(helper: str, cx: Context, site: n.CallExpr) -> Code:
    return _whole(cx, numbers(cx, site)[0], helper)


def round_call(cx: Context, site: n.CallExpr) -> Code:
    if len(site.args) == 1 or syntax.is_none(site.args[1]):
        return rounding("round_", cx, syntax.call_of(site.callee, site.args[:1]))
    value, places = numbers(cx, site)
    if value.ty != NUMBER:
        return call(f"PyNumbers.round_{value.ty}", [value, places], value.ty)
    value, places = cx.hold(value), cx.hold(places)
    whole, fraction = (call(f"PyNumbers.round_{ty}", [value, places], ty) for ty in (INT, FLOAT))
    return logic.choose(cx, Code(f"typeof({value.text}) == TYPE_INT", ANY), ([], whole), ([], fraction))


def _by_type(cx: Context, code: Code, of_text: str, of_number: Callable[[Code], Code]) -> Code:
    """A conversion of a value that may be text or a number."""
    if code.ty.kind == "bytes":
        code = call("PyText.decode", [code], STR)
    if all(option.kind == "str" for option in code.ty.options):
        return call(of_text, [code], of_number(literal(0)).ty)
    if code.ty.is_number:
        return of_number(operators.number(code))
    code = cx.hold(code)
    number = cx.aside(lambda: of_number(call("PyValues.number", [code], NUMBER)))
    test = Code(f"typeof({code.text}) == TYPE_STRING", ANY)
    return logic.choose(cx, test, ([], call(of_text, [code], number[1].ty)), number)


def int_call(cx: Context, site: n.CallExpr) -> Code:
    codes = builtins.values(cx, site)
    if len(codes) != 1:
        return call("PyNumbers.parse_int", codes, INT) if codes else literal(0)
    if codes[0].ty.kind == "object":
        return operators.special_method(cx, codes[0], "__int__")
    return _by_type(cx, codes[0], "PyNumbers.parse_int", partial(_whole, cx, helper="to_int"))


def float_call(cx: Context, site: n.CallExpr) -> Code:
    code = expressions.value(cx, site.args[0]) if site.args else literal(0.0)
    if str(code.value).lower().lstrip("+-") in ("inf", "nan"):
        return literal(float(str(code.value)))
    if code.ty.kind == "object":
        return operators.special_method(cx, code, "__float__")
    return _by_type(cx, code, "PyNumbers.parse_float", operators.as_float)


def divmod_call(cx: Context, site: n.CallExpr) -> Code:
    a, b = (cx.hold(code) for code in numbers(cx, site))
    return displays.as_tuple([operators.apply(cx, a, operator, b) for operator in ("//", "%")])


def pow_call(cx: Context, site: n.CallExpr) -> Code:
    if syntax.keywords(site):
        raise Unsupported("pow() with keywords cannot be compiled", "Pass the arguments by position")
    codes = builtins.values(cx, site)
    return (
        operators.apply(cx, codes[0], "**", codes[1])
        if len(codes) == 2
        else call("PyNumbers.powmod", codes, INT)
    )


def chained(helper: str, neutral: int, cx: Context, site: n.CallExpr) -> Code:
    codes = numbers(cx, site)
    codes = codes if len(codes) > 1 else [literal(neutral), *codes]
    return reduce(lambda a, b: call(f"PyNumbers.{helper}", [a, b], INT), codes)


def prod(cx: Context, site: n.CallExpr) -> Code:
    source = loops.prepare(cx, site.args[0], ordered=cx.type_of(site).kind != "int")
    start = expressions.value(cx, site.args[1]) if len(site.args) > 1 else literal(1)
    total = cx.accumulator(start.typed(INT if cx.type_of(site).kind == "int" else NUMBER), "product")
    source.run(lambda item: cx.emit(f"{total.text} *= {operators.number(loops.whole(item)).text}"))
    return total
