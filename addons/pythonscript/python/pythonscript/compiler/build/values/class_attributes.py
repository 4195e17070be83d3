"""Variables that a class body assigns.

Python looks an attribute up on the object and then on its classes. Here each one is either shared
(a constant or static variable of the class) or copied into a field of every object.
"""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import enum_members
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, records, slots, syntax
from pythonscript.compiler.model.types import Ty, convert
from pythonscript.compiler.refusals import Unsupported


def shared_constant(builder: Builder, info: n.TypeInfo, name: str) -> Expr | None:
    value = layout.initial_value(builder.program, info, name)
    return (
        constants.as_constant(builder, value)
        if value and not any(builder.program.stores_to(info, name))
        else None
    )


def held_type(builder: Builder, info: n.TypeInfo, name: str) -> Ty:
    symbol = info.get(name)
    return slots.actual_type(
        builder.facts,
        slots.member_slot(builder.program, info, name),
        convert(symbol.type if symbol else None),
    )


def of_class(builder: Builder, info: n.TypeInfo, name: str) -> Expr:
    """`Class.name`."""
    if info.is_enum and name in info.enum_members:
        return enum_members.member(builder, info, name)
    program = builder.program
    if info.is_named_tuple and name == "_fields":
        return ir.tuple_literal([ir.literal(field.name) for field in records.fields(program, info)])
    holder = next((base for base in program.lineage(info) if name in base.names), info)
    value = program.values.get(holder.names[name].node or holder) if name in holder.names else None
    if value and records.is_field(program, holder, name) and constants.as_constant(builder, value):
        return builder.expr(value)
    holder = next((base for base in program.lineage(info) if layout.initial_value(program, base, name)), info)
    value = layout.initial_value(program, holder, name)
    if value is None and layout.is_set_later(program, info, name) and layout.is_shared(program, info, name):
        spelling = builder.names.of_member(info, name)
        return static_names.static_member(
            builder, program.root(info, name), spelling, held_type(builder, info, name)
        )
    if value is None:
        raise Unsupported(f"`{info.name}.{name}` has no value on the class", "Read it from an object")
    if layout.is_shared(program, holder, name):
        namespace = (
            None
            if builder.cls
            and holder in builder.cls.mro
            and not builder.is_shadowed(builder.names.of_member(holder, name))
            else static_names.class_reference(builder, holder)
        )
        shared = ir.Global(builder.names.of_member(holder, name), namespace)
        if constant := shared_constant(builder, holder, name):
            return constants.named_constant(shared, constant, static_names.is_deferred(builder, holder))
        return shared.typed(held_type(builder, info, name))
    if constants.as_constant(builder, value):
        return builder.expr(value)
    home = program.modules[holder.module_name]
    return static_names.global_reference(
        builder, home, layout.storage_name(holder, name), held_type(builder, info, name)
    )


def of_class_value(builder: Builder, cls: Expr, name: str) -> Expr:
    """`cls.name`, where `cls` may be any subclass."""
    info = cls.ty.info
    assert info is not None
    if info.is_enum or not layout.is_overridden(builder.program, info, name):
        builder.discard(cls)
        return of_class(builder, info, name)
    return ir.method(cls, layout.class_getter_name(name), [], held_type(builder, info, name))


def assignable(builder: Builder, owner: n.Expression, info: n.TypeInfo, name: str) -> Expr:
    """`Class.name` as the target of an assignment."""
    is_exactly_holder = name in info.names and (
        syntax.class_named(owner) or not builder.program.descendants[info]
    )
    if not (is_exactly_holder and layout.is_shared(builder.program, info, name)):
        raise Unsupported(
            f"`{name}` is assigned on a class, and may also be set on a subclass or an object",
            f"Assign it only as `{builder.program.root(info, name).name}.{name}`, or use a module variable",
        )
    return of_class(builder, info, name)
