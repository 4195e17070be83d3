"""asdict(), astuple() and a NamedTuple's _asdict(), written out from the fields' types."""

from collections.abc import Callable
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import NULL, Code, array, call, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, STR, Ty, list_of
from pythonscript.compiler.refusals import Unsupported

from . import comparisons, displays, expressions, flows, logic, loops, members, records
from .context import Context

_DEEPEST = 8


def record_call(cx: Context, site: n.CallExpr) -> Code:
    if len(site.args) > 1:
        raise Unsupported("a factory cannot be given here", "Convert the result instead")
    as_dict = syntax.callee_name(site) == "dataclasses.asdict"
    return _copied(cx, expressions.value(cx, site.args[0]), as_dict=as_dict, depth=0)


def of_fields(cx: Context, record: Code, change: Callable[[Code], Code], *, as_dict: bool = True) -> Code:
    record = cx.hold(record, "record")
    assert record.ty.info is not None
    names = [field.name for field in records.fields(cx.program, record.ty.info)]
    values = cx.ordered([partial(change, members.of_value(cx, record, name)) for name in names])
    if not as_dict:
        return displays.as_tuple(values)
    return displays.from_pairs(cx, list(zip(map(literal, names), values, strict=True))).typed(
        Ty("dict", (STR, ANY))
    )


def _is_immutable(ty: Ty) -> bool:
    return all(
        all(map(_is_immutable, option.args))
        if option.kind == "tuple"
        else option.kind in ("none", "bool", "int", "float", "str", "bytes", "callable", "class")
        or (option.kind == "value" and not option.is_packed)
        or bool(option.info and option.info.is_enum)
        for option in ty.options
    )


def _copied(cx: Context, code: Code, *, as_dict: bool, depth: int) -> Code:
    ty, copy = code.ty, partial(_copied, cx, as_dict=as_dict, depth=depth + 1)
    if _is_immutable(ty):
        return code
    if depth < _DEEPEST and ty.has("none"):
        code = cx.hold(code)
        solid = cx.aside(partial(copy, code.typed(ty.solid)))
        return logic.choose(cx, comparisons.is_none(code), ([], NULL), solid)
    is_record = ty.kind == "object" and ty.info and records.is_record(ty.info)
    if depth < _DEEPEST and is_record and ty.info and not cx.program.descendants[ty.info]:
        if not flows.is_named_tuple(ty):
            return of_fields(cx, code, copy, as_dict=as_dict)
        if _is_immutable(records.as_tuple(cx, code).ty):
            return code
    if ty.kind in ("list", "tuple"):
        items = cx.temporary(array([], list_of(ANY)), "items")
        source = loops.of_value(cx, code)
        source.run(lambda item: cx.emit(f"{items.text}.append({copy(loops.whole(item)).text})"))
        return items if ty.kind == "list" else call("Py.tuple", [items], Ty("tuple", (ANY,)))
    if ty.kind in ("dict", "set") and _is_immutable(ty.item):
        entries = cx.temporary(call(f"{code.atom}.duplicate", [], ty), "entries")

        def put(key: loops.Item) -> None:
            entry = Code(f"{entries.text}[{loops.whole(key).text}]", ty.value)
            cx.emit(f"{entry.text} = {copy(entry).text}")

        if ty.kind == "dict" and not _is_immutable(ty.value):
            loops.of_value(cx, entries).run(put)
        return entries
    raise Unsupported(f"what a `{ty}` holds is not known in advance", "Build the dict or tuple yourself")
