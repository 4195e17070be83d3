"""The way into lowering any expression."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import NULL, Code, Prec, array, call, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import BYTES, NUMBER, list_of, narrow, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    assignments,
    calls,
    closures,
    comparisons,
    coroutines,
    displays,
    flows,
    iterators,
    logic,
    members,
    narrowing,
    operators,
    references,
    subscripts,
)
from .context import Context

_REFUSED: dict[type, tuple[str, str]] = {
    n.YieldExpr: ("`yield` cannot be compiled", "Build a list and return it"),
    n.YieldFromExpr: ("`yield from` cannot be compiled", "Build a list and return it"),
    n.ComplexExpr: ("complex numbers cannot be compiled", "Use a Vector2 or two floats"),
    n.EllipsisExpr: ("`...` is not a value in compiled code", "Use None"),
    n.SliceExpr: ("a slice cannot be used here", "Slice a list, tuple, str or bytes"),
    n.SuperExpr: ("only methods and properties can be reached through super()", "Use `self`"),
}


def value(cx: Context, expression: n.Expression) -> Code:
    """Lower an expression whose value is used. It may first emit statements."""
    code = raw(cx, expression)
    coroutines.refuse_unawaited(code)
    if code.void:
        discard(cx, code)
        return NULL
    return code


def later(cx: Context, *expressions: n.Expression) -> list[Callable[[], Code]]:
    """For `Context.ordered`."""
    return [partial(value, cx, expression) for expression in expressions]


def unnarrowed(cx: Context, expression: n.Expression) -> Code:
    """With a field's declared type. mypy keeps a field narrowed even across calls that change it."""
    if isinstance(expression, n.TupleExpr | n.ListExpr):
        items = expression.items
        has_star = any(isinstance(item, n.StarExpr) for item in items)
        if not has_star and any(narrowing.is_stale(cx, item) for item in items):
            codes = cx.ordered([partial(unnarrowed, cx, item) for item in items])
            if isinstance(expression, n.TupleExpr):
                return displays.as_tuple(codes)
            return array(codes, list_of(union(code.ty for code in codes)))
    is_field = isinstance(expression, n.RefExpr) and expression.kind != n.LDEF
    return raw(cx, expression, keep_union=True) if is_field else displays.as_written(cx, expression)


def raw(cx: Context, expression: n.Expression, *, keep_union: bool = False) -> Code:
    """As `value`, but the result may be a void call or a coroutine."""
    if expression in cx.givens:
        return cx.givens[expression]
    try:
        code = _lower(cx, expression)
    except Unsupported as error:
        error.line = error.line or max(expression.line, 0)
        raise
    if code.void or code.value is not None or (keep_union and code.ty.kind == "union"):
        return code
    seen = cx.type_of(expression)
    if code.ty.kind == "union":
        narrowing.check_use(cx, expression, code.ty)
        is_extreme = syntax.callee_name(expression) in ("builtins.max", "builtins.min")
        if is_extreme and all(option.kind == seen.kind in ("int", "str") for option in code.ty.options):
            return code  # It may be an enum's member, which mypy forgets.
    if seen.kind == "int" and code.ty.has("float") and _can_change_unseen(cx, expression):
        seen = NUMBER
    if isinstance(expression, n.RefExpr | n.IndexExpr) and _is_dynamic(cx, expression):
        return code.typed(flows.tested(code.ty, seen) if seen.kind != "none" else code.ty)
    if code.ty.has("any") and isinstance(expression, n.CallExpr) and _is_given_mixed_bools(cx, expression):
        return code.typed(flows.tested(code.ty, seen))
    return code.typed(narrow(code.ty, seen))


def _is_given_mixed_bools(cx: Context, site: n.CallExpr) -> bool:
    """mypy shortens `int | bool` to `int` in the result of `options.get(...)` and other generic calls."""
    owner = [site.callee.expr] if isinstance(site.callee, n.MemberExpr) else []
    return any(cx.type_of(given).mixes_bools for given in [*owner, *site.args])


def _can_change_unseen(cx: Context, expression: n.Expression) -> bool:
    """After `self.speed = 0`, mypy takes the field for an int even across calls that assign a float."""
    if isinstance(expression, n.NameExpr) and expression.kind == n.LDEF:
        return cx.facts.ask("boxed", expression.node)
    return isinstance(expression, n.RefExpr | n.IndexExpr)


def _is_dynamic(cx: Context, expression: n.Expression) -> bool:
    """Whether an unknown type here means `object` or Any, and not a generic class's parameter."""
    if isinstance(expression, n.MemberExpr):
        return not cx.type_of(expression.expr).solid.args
    return not isinstance(expression, n.IndexExpr) or cx.type_of(expression.base).solid.kind != "object"


def effect(cx: Context, expression: n.Expression) -> None:
    """Lower an expression whose value is not used."""
    if isinstance(expression, n.ConditionalExpr):
        with cx.block(f"if {logic.condition(cx, expression.cond).text}:"):
            effect(cx, expression.if_expr)
        with cx.block("else:"):
            effect(cx, expression.else_expr)
    elif isinstance(expression, n.OpExpr) and expression.op in ("and", "or"):
        test = logic.condition(cx, expression.left, negate=expression.op == "or")
        with cx.block(f"if {test.text}:"):
            effect(cx, expression.right)
    else:
        code = raw(cx, expression)
        coroutines.refuse_unawaited(code)
        discard(cx, code)


def discard(cx: Context, code: Code) -> None:
    is_call = code.prec == Prec.ATOM and code.text.endswith(")") and not code.text.startswith("(")
    if code.void or (code.effects and (is_call or code.text.startswith("await "))):
        if code.text:
            cx.emit(code.text)
    elif not code.stable:
        cx.temporary(code, "unused")


def statement(text: str = "") -> Code:
    """What a call gives that has no value. With no text, it has already been emitted."""
    return replace(NULL, text=text, effects=True, stable=False, constant=False, void=True)


def _lower(cx: Context, expression: n.Expression) -> Code:
    match expression:
        case n.NameExpr():
            return references.read(cx, expression)
        case n.MemberExpr():
            return members.read(cx, expression)
        case n.CallExpr():
            return calls.lower(cx, expression)
        case n.IntExpr() | n.FloatExpr() | n.StrExpr():
            return literal(expression.value)
        case n.BytesExpr():
            data = syntax.bytes_value(expression)
            return call("PackedByteArray", [Code(str(list(data)), BYTES)] if data else [], BYTES)
        case n.OpExpr() if expression.op in ("and", "or"):
            return logic.boolean_operation(cx, expression)
        case n.OpExpr() | n.UnaryExpr():
            return operators.lower(cx, expression)
        case n.ComparisonExpr():
            return comparisons.lower(cx, expression)
        case n.ConditionalExpr():
            return logic.conditional(cx, expression)
        case n.IndexExpr():
            return subscripts.read(cx, expression)
        case n.ListExpr() | n.TupleExpr() | n.SetExpr():
            return displays.collection(cx, expression)
        case n.DictExpr():
            return displays.dictionary(cx, expression)
        case n.ListComprehension() | n.SetComprehension() | n.DictionaryComprehension():
            return displays.comprehension(cx, expression)
        case n.GeneratorExpr():
            return iterators.generator(cx, expression)
        case n.LambdaExpr():
            return closures.lambda_value(cx, expression)
        case n.AssignmentExpr():
            return assignments.walrus(cx, expression)
        case n.AwaitExpr():
            return coroutines.await_value(cx, expression)
        case n.SuperExpr() if code := members.super_property(cx, expression):
            return code
    fallback = ("this kind of expression cannot be compiled", "Write it with plainer constructs")
    raise Unsupported(*_REFUSED.get(type(expression), fallback))
