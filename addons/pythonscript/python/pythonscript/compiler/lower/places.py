"""The things that can be assigned to: variables, attributes and items."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, derived
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import Ty, convert, is_engine
from pythonscript.compiler.refusals import Unsupported

from . import (
    attributes,
    engine,
    expressions,
    flows,
    keys,
    members,
    operators,
    references,
    subscripts,
    variables,
)
from .context import Context


@dataclass
class Place:
    """A target whose object and index have been evaluated."""

    read: Callable[[], Code]
    write: Callable[[Code], None]
    text: str = ""
    """What stands left of `=`, if the write is a plain assignment."""


def parts(target: n.Expression) -> list[n.Expression]:
    if isinstance(target, n.IndexExpr):
        return [target.base, target.index]
    is_of_object = isinstance(target, n.MemberExpr) and not members.is_module(target.expr)
    return [target.expr] if isinstance(target, n.MemberExpr) and is_of_object else []


def _plain_place(cx: Context, read: Code, declared: Ty, slot: Slot | None) -> Place:
    def write(code: Code) -> None:
        cx.emit(f"{read.text} = {flows.store(cx, code, declared, slot).text}")

    return Place(lambda: read, write, read.text)


def place(cx: Context, target: n.Expression, parts: list[Code]) -> Place:
    if isinstance(target, n.IndexExpr):
        return _item_place(cx, *parts)
    if isinstance(target, n.MemberExpr) and parts:
        return _member_place(cx, target, parts[0])
    assert isinstance(target, n.RefExpr) and isinstance(target.node, n.Var)
    symbol = target.node
    if symbol is cx.self_symbol or symbol in cx.fixed:
        raise Unsupported(f"`{symbol.name}` cannot be reassigned", "Use another variable")
    if target.kind == n.LDEF or symbol.name == "_":
        return Place(partial(variables.read, cx, symbol), partial(variables.write, cx, symbol))
    return _plain_place(cx, references.read(cx, target), convert(symbol.type), Slot(symbol))


def _item_place(cx: Context, base: Code, index: Code) -> Place:
    ty = base.ty.solid
    if ty.has("object"):
        return Place(
            partial(subscripts.item_of, cx, base, index),
            lambda code: expressions.discard(
                cx, operators.special_method(cx, base, "__setitem__", index, code)
            ),
        )
    if ty.is_packed:  # GDScript would write the array back to an engine property; Python changes a copy.
        base = cx.hold(base, "items")
    if ty.kind == "dict":
        base, index = keys.key_in(cx, base, flows.store(cx, index, ty.item))
    index = operators.number(index) if ty.kind in ("list", "value") else index
    item = ty.value if ty.kind == "dict" else ty.item
    return _plain_place(cx, derived(f"{base.atom}[{index.text}]", item, [base, index]), item, None)


def _member_place(cx: Context, target: n.MemberExpr, owner: Code) -> Place:
    program, name = cx.program, target.name
    ty = owner.ty.solid
    info = ty.info
    if ty.kind == "class" and info and program.defines(info, name):
        read = attributes.assignable(cx, target.expr, info, name)
        return _plain_place(
            cx, read, members.declared_type(info, name), slots.member_slot(program, info, name)
        )
    if ty.kind == "object" and info and not info.is_protocol and members.is_scripted(program, info, name):
        return _field_place(cx, owner, info, name)
    if ty.kind == "object" and info and any(map(is_engine, info.mro)):
        api = program.api(info)
        if engine.api_name(name) not in api.properties:
            raise Unsupported(
                f"`{name}` is a method or a signal of the engine's",
                f"To shadow it with a field, annotate the field: `self.{name}: bool = ...`",
            )
        text = members.spelled(cx, owner, engine.api_name(name))
        wanted = engine.property_type(api, engine.api_name(name))
        return Place(
            partial(engine.member, cx, owner, name),
            lambda code: cx.emit(f"{text} = {engine.passed(cx, code, wanted, checked=False).text}"),
            text,
        )
    if not all(option.kind in ("any", "object") for option in ty.options):
        raise Unsupported(f"an attribute of a `{ty}` cannot be assigned", "Make a new value instead")
    read = replace(members.of_value(cx, owner, name), text=f"{owner.atom}.{members.dynamic_name(cx, name)}")
    return _plain_place(cx, read, read.ty, slots.member_slot(program, None, name))


def _field_place(cx: Context, owner: Code, info: n.TypeInfo, name: str) -> Place:
    node = info[name].node
    if syntax.function_of(node) and not members.is_property(node):
        raise Unsupported(
            f"the method `{name}` cannot be replaced", "Keep a Callable in a field of another name"
        )
    read = members.of_value(cx, owner, name)
    declared, slot = members.settable_type(info, name), slots.member_slot(cx.program, info, name)
    if members.is_property(node) and owner.text == "self" and cx.function == name:
        setter = members.setter_name(name)
        return Place(
            lambda: read, lambda code: cx.emit(f"{setter}({flows.store(cx, code, declared, slot).text})")
        )
    return _plain_place(cx, read, declared, slot)
