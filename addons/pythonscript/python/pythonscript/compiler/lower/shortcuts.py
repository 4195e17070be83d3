"""Native operations in place of the support library's checked ones, where no result can differ."""

import math
import re
from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, Prec, call, derived, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import FLOAT, INT, NUMBER, STR, Ty, list_of

from . import expressions, references, rules, tables
from .context import Context
from .tables import Rule

_CALL = re.compile(r"\w\(")
_NATIVE_WHEN = {
    "fdiv": "{a} / {b} if {b} != 0.0",
    "floordiv": "{a} / {b} if {a} >= 0 and {b} > 0",
    "mod": "posmod({a}, {b}) if {b} > 0",
}
# By name and number of arguments. The engine differs from Python only over an empty first argument.
_NATIVE_TEXT = {
    ("startswith", 1): Rule("a", "{self}.begins_with({a})", "bool"),
    ("endswith", 1): Rule("a", "{self}.ends_with({a})", "bool"),
    ("removeprefix", 1): Rule("a", "{self}.trim_prefix({a})", "str"),
    ("removesuffix", 1): Rule("a", "{self}.trim_suffix({a})", "str"),
    ("lstrip", 1): Rule("a", "{self}.lstrip({a})", "str"),
    ("rstrip", 1): Rule("a", "{self}.rstrip({a})", "str"),
    ("replace", 2): Rule("a b", "{self}.replace({a}, {b})", "str"),
    ("split", 1): Rule("a", "Array({self}.split({a}))", "list of str"),
}


def least(code: Code) -> float:
    """What a number is known never to be below. It may still be NaN."""
    if isinstance(code.value, int | float) and not math.isnan(code.value):
        return code.value
    return 0 if code.natural else code.least


def bounded(result: Code, left: Code, operator: str, right: Code) -> Code:
    """A float sum or product with its lower bound. An int has none, because it may wrap round."""
    if result.ty != FLOAT or operator not in "+*":
        return result
    if least(left) >= 0 and least(right) >= 0:
        return replace(result, least=max(least(left), least(right)) if operator == "+" else 0)
    is_square = operator == "*" and left.text == right.text and not (left.effects or _CALL.search(left.text))
    return replace(result, least=0) if is_square else result


def square_root(cx: Context, site: n.CallExpr) -> Code:
    if site.arg_kinds != [n.ARG_POS] or cx.type_of(site.args[0]) not in (FLOAT, NUMBER):
        return rules.apply(cx, tables.MATH["sqrt"], site)
    code = expressions.value(cx, site.args[0])
    if code.ty == FLOAT and least(code) >= 0:
        return replace(call("sqrt", [code], FLOAT), least=0)
    lowered = syntax.call_of(site.callee, [cx.given(code)])
    return replace(rules.apply(cx, tables.MATH["sqrt"], lowered), least=0)


def text_method(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code | None:
    rule = _NATIVE_TEXT.get((name, len(site.args)))
    if rule is None or set(site.arg_kinds) != {n.ARG_POS} or any(cx.type_of(a) != STR for a in site.args):
        return None
    first = site.args[0]
    if isinstance(first, n.RefExpr) and isinstance(first.node, n.Var) and first.kind == n.GDEF:
        constant = references.constant_of(cx.unit, first.node)
        needle = constant.value if constant else None
    else:
        needle = first.value if isinstance(first, n.StrExpr) else None
    return rules.apply(cx, rule, site, receiver) if needle else None


def split_pieces(cx: Context, site: n.Expression) -> Code | None:
    """`text.split(",")` as the engine's packed array, which is good only for looping over."""
    match site:
        case n.CallExpr(callee=n.MemberExpr(name="split", expr=text), args=[n.StrExpr(value=separator)]):
            if separator and site.arg_kinds == [n.ARG_POS] and cx.type_of(text) == STR:
                code = expressions.value(cx, text)
                return derived(f"{code.atom}.split({literal(separator).text})", list_of(STR), [code])
    return None


def checked(cx: Context, helper: str, left: Code, right: Code, ty: Ty) -> Code:
    """A call of a helper. In a loop, where a call costs more than the arithmetic, only for the odd cases."""
    is_typed = right.ty == ty and left.ty in (INT, ty)
    is_folded = right.value == 0 or (left.constant and right.constant)  # The parser would do the dividing.
    if not cx.break_flags or helper not in _NATIVE_WHEN or not is_typed or is_folded:
        return call(f"PyNumbers.{helper}", [left, right], ty)
    if helper == "floordiv":
        cx.ignore("integer_division")
    left, right = cx.sequence([cx.aside(lambda: cx.reusable(left)), cx.aside(lambda: cx.reusable(right))])
    native = _NATIVE_WHEN[helper].format(a=left.atom, b=right.atom)
    native = re.sub(r" and \d+ > 0$", "", native)
    text = f"{native} else PyNumbers.{helper}({left.text}, {right.text})"
    return derived(text, ty, [left, right], Prec.TERNARY)
