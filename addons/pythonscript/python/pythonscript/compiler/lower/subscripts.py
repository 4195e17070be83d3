"""Indexing and slicing."""

from mypy import nodes as n

from pythonscript.compiler.emit.code import NULL, Code, call, derived
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, STR, Ty, union
from pythonscript.compiler.refusals import Unsupported

from . import enums, expressions, flows, keys, members, operators, records
from .context import Context


def read(cx: Context, expression: n.IndexExpr) -> Code:
    info = syntax.class_named(expression.base)
    if info and info.is_enum:
        return enums.by_name(cx, info, expressions.value(cx, expression.index))
    if info or expression.analyzed:
        raise Unsupported("a generic type cannot be used as a value", "Use it only in annotations or calls")
    if isinstance(expression.index, n.SliceExpr):
        return _slice(cx, expression.base, expression.index)
    return item_of(cx, *cx.ordered(expressions.later(cx, expression.base, expression.index)))


def item_of(cx: Context, base: Code, index: Code) -> Code:
    ty = base.ty.solid
    if flows.is_named_tuple(ty) and ty.info:
        fields = records.fields(cx.program, ty.info)
        if isinstance(index.value, int):
            return members.of_value(cx, base, fields[index.value].name)
        base = records.as_tuple(cx, base)
    elif ty.has("object"):
        return operators.special_method(cx, base, "__getitem__", index)
    if ty.has("dict"):
        base, index = keys.key_in(cx, base, index)
        result = union(option.value for option in ty.options)
    else:
        index = index if ty == ANY else operators.number(index)
        known = index.value if isinstance(index.value, int) else None
        result = (
            ty.args[known]
            if ty.fixed and known is not None and -len(ty.args) <= known < len(ty.args)
            else ty.item
        )
    is_inside = ty.fixed and isinstance(index.value, int) and -len(ty.args) <= index.value < len(ty.args)
    if base.constant and index.constant and not is_inside:
        index = derived(
            f"PyValues.number({index.text})", index.ty, [index]
        )  # Out of range, it would not parse.
    code = derived(f"{base.plain.atom}[{index.plain.text}]", result, [base, index])
    return Code(code.text, result, effects=code.effects, natural=ty.kind == "bytes")


def bounds(cx: Context, base: n.Expression, where: n.SliceExpr) -> list[Code]:
    """The thing sliced, then the slice's parts as far as the last one given."""
    parts = [where.begin_index, where.end_index, where.stride]
    while parts and (parts[-1] is None or syntax.is_none(parts[-1])):
        parts.pop()
    codes = cx.ordered(expressions.later(cx, base, *(part or cx.given(NULL) for part in parts)))
    if len(parts) == 3 and codes[3].ty.has("none"):
        raise Unsupported("a slice's step must be an int here", "Write `step or 1`")
    return [codes[0], *map(operators.number, codes[1:])]


def _slice(cx: Context, base: n.Expression, where: n.SliceExpr) -> Code:
    subject, *parts = bounds(cx, base, where)
    if flows.is_named_tuple(subject.ty):
        subject = records.as_tuple(cx, subject)
    ty = subject.ty.solid
    if ty.has("object", "dict"):
        raise Unsupported(
            f"a `{ty}` cannot be sliced in compiled code", "Give it a method that takes the bounds"
        )
    result = STR if ty.kind == "str" else Ty("tuple", (ty.item,)) if ty.fixed else ty
    is_known = len(parts) < 3 and all(part.value is not None or part is NULL for part in parts)
    if (
        is_known
        and ty.kind in ("str", "list")
        and (method := _native_slice(ty.kind, *(p.value for p in parts)))
    ):
        return derived(f"{subject.atom}.{method}", result, [subject])
    return call("PyText.slice" if ty.kind == "str" else "PyLists.slice", [subject, *parts], result)


def _native_slice(kind: str, start: object = None, stop: object = None) -> str:
    """The engine's method for these constant bounds, if one agrees with Python at every length."""
    if not start and stop is None:
        return "duplicate()" if kind == "list" else "substr(0)"
    if not start and isinstance(stop, int) and (stop >= 0 or kind == "str"):
        return f"slice(0, {stop})" if kind == "list" else f"left({stop})"
    if stop is None and isinstance(start, int):
        return f"slice({start})" if kind == "list" else f"right({-start})"
    if kind == "str" and isinstance(start, int) and isinstance(stop, int) and 0 <= start <= stop:
        return f"substr({start}, {stop - start})"
    return ""
