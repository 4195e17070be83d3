"""Assignment targets: variables, attributes and items."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration, sources
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine import edge, engine_members
from pythonscript.compiler.build.expressions import members, references
from pythonscript.compiler.build.sources import Item
from pythonscript.compiler.build.values import (
    class_attributes,
    coercion,
    dynamic,
    function_attributes,
    keys,
    library_containers,
    special_methods,
    subscripts,
    unpacking,
    variables,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, slots, syntax
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, STR, Ty, convert, is_engine, is_gdscript_member
from pythonscript.compiler.refusals import Unsupported


@dataclass
class AssignmentTarget:
    """A target whose object and index have been evaluated."""

    read: Callable[[], Expr]
    write: Callable[[Expr], None]


def operands(target: n.Expression) -> list[n.Expression]:
    if isinstance(target, n.IndexExpr):
        return [target.base, target.index]
    is_of_object = isinstance(target, n.MemberExpr) and not syntax.is_module(target.expr)
    return [target.expr] if isinstance(target, n.MemberExpr) and is_of_object else []


def _plain_target(builder: Builder, read: Expr, declared: Ty, slot: Slot | None) -> AssignmentTarget:
    def write(expr: Expr) -> None:
        builder.assign(read, coercion.coerce(builder, expr, declared, slot))

    return AssignmentTarget(lambda: read, write)


def target_of(builder: Builder, target: n.Expression, parts: list[Expr]) -> AssignmentTarget:
    if isinstance(target, n.IndexExpr):
        return _item_target(builder, *parts)
    if isinstance(target, n.MemberExpr) and parts:
        function_attributes.note_store(builder, target, parts[0].ty)
        if function_attributes.may_be_one(builder, parts[0].ty, target.name):
            return _function_target(builder, target, builder.spill(parts[0], "target"))
        return _member_target(builder, target, parts[0])
    assert isinstance(target, n.RefExpr) and isinstance(target.node, n.Var)
    symbol = target.node
    if symbol is builder.self_symbol or symbol in builder.fixed:
        raise Unsupported(f"`{symbol.name}` cannot be reassigned", "Use another variable")
    if target.kind == n.LDEF or symbol.name == "_":
        return AssignmentTarget(
            partial(variables.read, builder, symbol), partial(variables.write, builder, symbol)
        )
    return _plain_target(builder, references.build_name(builder, target), convert(symbol.type), Slot(symbol))


def _item_target(builder: Builder, base: Expr, index: Expr) -> AssignmentTarget:
    ty = base.ty.without_none
    if is_mapping(base.ty):
        entries = library_containers.typed_entries(builder, base)
        return AssignmentTarget(
            partial(subscripts.item_of, builder, base, index),
            lambda expr: _item_target(builder, entries, index).write(builder.spill(expr)),
        )
    if ty.has("object"):
        return AssignmentTarget(
            partial(subscripts.item_of, builder, base, index),
            lambda expr: builder.discard(
                special_methods.call_special(builder, base, "__setitem__", index, expr)
            ),
        )
    if ty == ANY and (index.ty != STR or builder.program.definers["__setitem__"]):
        return AssignmentTarget(
            partial(subscripts.item_of, builder, base, index),
            lambda expr: dynamic.store_item(builder, base, index, coercion.coerce(builder, expr, ANY)),
        )
    if ty.is_packed:  # GDScript would write the array back to an engine property; Python changes a copy.
        base = builder.spill(base, "items")
    if ty.kind == "dict":
        base, index = keys.key_in(builder, base, coercion.coerce(builder, index, ty.item))
    index = coercion.number(index) if ty.kind in ("list", "value") else index
    item = ty.value if ty.kind == "dict" else ty.item
    return _plain_target(builder, ir.Index(base, index, may_fail=True, ty=item), item, None)


def _function_target(builder: Builder, target: n.MemberExpr, owner: Expr) -> AssignmentTarget:
    def write(expr: Expr) -> None:
        value = builder.spill(coercion.coerce(builder, expr, ANY))
        if owner.ty != ANY:
            return builder.assign(function_attributes.storage(builder, owner, target.name), value)
        with builder.if_(ir.is_type(owner, "Callable")):
            builder.assign(function_attributes.storage(builder, owner, target.name), value)
        with builder.else_():
            _member_target(builder, target, owner).write(value)

    return AssignmentTarget(partial(builder.get_attribute, owner, target.name), write)


def _member_target(builder: Builder, target: n.MemberExpr, owner: Expr) -> AssignmentTarget:
    program, name = builder.program, target.name
    if is_gdscript_member(owner.ty.without_none.info, name):
        owner = owner.typed(ANY)
    ty = owner.ty.without_none
    info = ty.info
    if ty.kind == "class" and info and program.defines(info, name):
        read = class_attributes.assignable(builder, target.expr, info, name)
        return _plain_target(
            builder, read, layout.declared_type(info, name), slots.member_slot(program, info, name)
        )
    if ty.kind == "object" and info and not info.is_protocol and layout.is_scripted(program, info, name):
        return _field_target(builder, owner, info, name)
    if ty.kind == "object" and info and any(map(is_engine, info.mro)):
        api = program.api(info)
        if edge.api_name(name) not in api.properties:
            raise Unsupported(
                f"`{name}` is a method or a signal of the engine's",
                "Give the field another name",
            )
        stored = ir.member(owner, edge.api_name(name))
        wanted = engine_members.property_type(api, edge.api_name(name))
        return AssignmentTarget(
            partial(engine_members.member, builder, owner, name),
            lambda expr: builder.assign(stored, edge.to_engine(builder, expr, wanted, checked=False)),
        )
    if not all(option.kind in ("any", "object") for option in ty.options):
        raise Unsupported(f"an attribute of a `{ty}` cannot be assigned", "Make a new value instead")
    return _dynamic_target(builder, owner, name)


def _dynamic_target(builder: Builder, owner: Expr, name: str) -> AssignmentTarget:
    """A member of an object whose class is not known, and may be written in GDScript."""
    read = partial(builder.get_attribute, owner, name)
    found, spelling = builder.detached(read)[1], members.dynamic_name(builder, name)
    purity = ir.Purity.IMPURE if found.effects else ir.Purity.READS

    def write(expr: Expr) -> None:
        value = coercion.coerce(builder, expr, found.ty, slots.member_slot(builder.program, None, name))
        held, (_, value) = edge.by_name(builder, owner, "set", [ir.literal(spelling), value])
        builder.assign(ir.field(held, spelling, found.ty, purity), value)

    return AssignmentTarget(read, write)


def _field_target(builder: Builder, owner: Expr, info: n.TypeInfo, name: str) -> AssignmentTarget:
    node = info[name].node
    if syntax.function_of(node) and not layout.is_property(node):
        raise Unsupported(
            f"the method `{name}` cannot be replaced", "Keep a Callable in a field of another name"
        )
    read = builder.get_attribute(owner, name)
    declared, slot = layout.settable_type(info, name), slots.member_slot(builder.program, info, name)
    if layout.is_property(node) and ir.is_self(owner) and builder.function == name:
        setter = ir.own(layout.setter_name(name))
        return AssignmentTarget(
            lambda: read,
            lambda expr: builder.evaluate(
                ir.call(setter, [coercion.coerce(builder, expr, declared, slot)], effects=True)
            ),
        )
    return _plain_target(builder, read, declared, slot)


def assign(builder: Builder, target: n.Expression, item: Item) -> None:
    if isinstance(target, n.TupleExpr | n.ListExpr):
        star = next((at for at, part in enumerate(target.items) if isinstance(part, n.StarExpr)), None)
        if isinstance(item, Expr) or star is not None or len(item) != len(target.items):
            item = tuple(unpacking.unpacked(builder, sources.as_value(item), len(target.items), star))
        if any(isinstance(each, n.CallExpr) for each in get_subexpressions(target)):  # It may change them.
            item = tuple(builder.spill(sources.as_value(value)) for value in item)
        for part, value in zip(target.items, item, strict=True):
            part = part.expr if isinstance(part, n.StarExpr) else part
            if not (isinstance(part, n.NameExpr) and part.name == "_" and part.is_special_form):
                assign(builder, part, value)
        return
    expr = sources.as_value(item)
    if isinstance(target, n.IndexExpr) and isinstance(target.index, n.SliceExpr):
        return splice(builder, target, target.index, builder.spill(expr, "items"))
    parts = [builder.detached(partial(builder.expr, part)) for part in operands(target)]
    expr, *evaluated = builder.sequence([([], expr), *parts], any_order=True)
    target_of(builder, target, evaluated).write(expr)


def splice(builder: Builder, target: n.IndexExpr, where: n.SliceExpr, items: Expr) -> None:
    subject, *bounds = subscripts.bounds(builder, target.base, where)
    if subject.ty.kind not in ("list", "any"):
        raise Unsupported(f"a slice of a `{subject.ty}` cannot be changed in compiled code", "Use a list")
    # The items are taken from their iterable only once the bounds are known.
    taken = builder.detached(
        lambda: items if items is ir.NULL else iteration.array_of(builder, builder.placeholder(items))
    )
    subject, *bounds, items = builder.sequence(
        [*(([], part) for part in (subject, *bounds)), taken], any_order=True
    )
    builder.evaluate(ir.primitive("PyLists.splice", [subject, items.plain, *bounds], ANY))
