"""The engine's properties, signals and constants."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine import edge
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.engine import EngineClass, result_type
from pythonscript.compiler.model.types import (
    ANY,
    CALLABLE,
    instance_of,
    is_engine,
)
from pythonscript.compiler.refusals import Unsupported


def class_constant(builder: Builder, info: n.TypeInfo, name: str) -> Expr:
    base = next(base for base in info.mro if is_engine(base))
    owner = base.fullname.split(".")[1].removeprefix("_")  # An enum's values are also its class's.
    namespace = ir.Global(owner) if owner in builder.program.engine else None
    is_value = instance_of(base).kind == "value" and base.name == owner and owner in builder.program.engine
    ty = builder.program.engine[owner].constant_types.get(name, "int") if is_value else "int"
    return ir.Global(name, namespace, ty=edge.type_named(builder, ty), purity=ir.Purity.CONSTANT)


def member(builder: Builder, owner: Expr, name: str) -> Expr:
    ty = owner.ty.without_none
    assert ty.info is not None
    api, name = edge.api_of(builder, ty), edge.api_name(name)
    if name in api.properties:
        purity = (
            ir.Purity.CONSTANT
            if owner.constant
            else ir.Purity.STABLE
            if ty.kind == "value"
            else ir.Purity.READS
        )
        return edge.engine_result(builder, ir.member(owner, name, ANY, purity), property_type(api, name))
    if name in api.signals:
        checked = edge.check_alive(builder, owner)
        checked = owner if checked is owner else replace(checked, purity=ir.Purity.STABLE)
        return ir.member(checked, name, edge.type_named(builder, "Signal"), ir.Purity.STABLE)
    if name in api.constants:
        return class_constant(builder, ty.info, name)
    if name in api.methods or name == "free":
        check_not_overridden(builder, ty.info, name)
        return ir.field(owner, name, CALLABLE)
    raise Unsupported(
        f"the engine's `{ty}` has no member `{name}`", "Check the name against its class reference"
    )


def property_type(api: EngineClass, name: str) -> str:
    """The getter knows best: a property's own entry says `int` for an enum, and may list several classes."""
    entry = api.properties[name]
    getter = api.methods.get(entry.get("getter", ""))
    found = result_type(getter) if getter else ""
    return found if found.startswith(("enum::", "bitfield::", "String")) else str(entry["type"])


def check_not_overridden(builder: Builder, info: n.TypeInfo, name: str) -> None:
    for other in builder.program.definers_of(name):
        if info in other.mro and builder.names.of_member(other, name) != name:
            raise Unsupported(
                f"`{other.name}.{name}` overrides a method of the engine's, which this call would bypass",
                f"Rename `{other.name}.{name}`",
            )
