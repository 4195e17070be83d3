"""Values on their way to and from the engine."""

import itertools
import keyword
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import coercion, descriptions, mappings
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout
from pythonscript.compiler.model.engine import EngineClass
from pythonscript.compiler.model.program import is_freeable
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, STR, Ty, instance_of, list_of

_SIMPLE = {"bool": BOOL, "int": INT, "float": FLOAT, "String": STR, "StringName": STR, "Array": list_of(ANY)}
ENUM_WARNINGS = ("int_as_enum_without_cast", "int_as_enum_without_match")


def api_name(name: str) -> str:
    return name[:-1] if name.endswith("_") and keyword.iskeyword(name[:-1]) else name


def api_of(builder: Builder, ty: Ty) -> EngineClass:
    assert ty.info is not None
    return builder.program.api(ty.info)


def type_named(builder: Builder, name: str) -> Ty:
    if name.startswith(("enum::", "bitfield::")):
        return INT
    if name.startswith("typedarray::"):
        return list_of(type_named(builder, name.rpartition(":")[2]))
    if name in _SIMPLE:
        return _SIMPLE[name]
    if "ictionary" in name:
        return Ty("dict", (ANY, ANY))
    node = builder.program.engine_stub(name) if name in builder.program.engine else None
    return instance_of(node) if node else ANY


def from_engine(expr: Expr) -> Expr:
    return ir.primitive("PyEngine.received", [expr], expr.ty)


def from_engine_if_needed(expr: Expr) -> Expr:
    return from_engine(expr) if not expr.void and expr.ty.has("any", "list", "dict", "str") else expr


def engine_result(builder: Builder, expr: Expr, name: str) -> Expr:
    """What the engine gives, as Python would get it."""
    if not name:
        return ir.void(expr)
    expr = expr.typed(type_named(builder, name))
    if name == "StringName":
        return ir.native("String", [expr], STR)
    if expr.ty.kind == "list" and expr.ty.item.kind in ("object", "value"):
        return ir.primitive("PyEngine.untyped", [expr], expr.ty)
    return from_engine(expr) if expr.ty.kind in ("any", "list", "dict") else expr


def by_name(builder: Builder, receiver: Expr, method: str, given: list[Expr]) -> tuple[Expr, list[Expr]]:
    """The receiver and arguments of `set(name, value)` or `call(name, ...)`, on what may be a GDScript.

    Its typed arrays and dictionaries take only their like, so a list or a dict is converted.
    """
    if not any(map(_may_be_container, given[1:])):
        return receiver, given
    repeated = [builder.detached(partial(builder.reusable, each)) for each in (receiver, given[0])]
    receiver, name, *values = builder.sequence(
        [*repeated, *(([], each) for each in given[1:])], any_order=True
    )

    def converted(at: int, value: Expr) -> Expr:
        if not _may_be_container(value):
            return value
        if method == "set":
            return ir.primitive("PyEngine.for_member", [receiver, name, value], value.ty)
        return ir.primitive("PyEngine.for_parameter", [receiver, name, ir.literal(at), value], value.ty)

    return receiver, [name, *itertools.starmap(converted, enumerate(values))]


def _may_be_container(value: Expr) -> bool:
    return value.ty.has("any", "list", "tuple", "dict", "sequence")


def from_gdscript(ty: Ty) -> ir.PrimitiveRef | None:
    """What makes a list or a dict of whatever GDScript may give for one."""
    return ir.PrimitiveRef("PyEngine.container") if ty.without_none.kind in ("list", "dict") else None


def convert_assignments(builder: Builder, info: n.TypeInfo, body: ir.Class) -> None:
    """Give a setter to each public field that GDScript could assign one of its typed containers."""
    names = {builder.names.of_member(info, name): name for name in info.names if not name.startswith("_")}
    for variable in body.variables:
        if variable.name in names and not (variable.is_static or variable.getter):
            variable.setter = from_gdscript(layout.declared_type(info, names[variable.name]))


def to_engine(builder: Builder, expr: Expr, wanted: str, *, checked: bool = True) -> Expr:
    """A value on its way into the engine."""
    expr = descriptions.without(expr) if wanted == "Callable" else expr
    expr = mappings.plain(builder, expr)
    if wanted.startswith(("enum::", "bitfield::")) and not (expr.constant and expr.value is None):
        builder.ignore(*ENUM_WARNINGS)
    if checked and wanted != "Variant" and is_freeable(expr.ty) and expr.ty.kind != "union":
        return check_alive(builder, expr)
    if expr.ty.kind == "bool" and wanted in ("int", "float"):
        return coercion.number(expr)
    # A tuple goes in as a plain Array, and so comes back to Python as a list.
    return from_engine(expr.plain) if wanted == "Variant" and _holds_tuple(expr.ty, expr) else expr.plain


def _holds_tuple(ty: Ty, whole: Expr | None = None) -> bool:
    if ty.kind == "tuple" and not isinstance(whole, ir.TupleLiteral):
        return True
    return ty.kind in ("list", "tuple", "dict", "union") and any(
        part.kind == "any" or _holds_tuple(part) for part in ty.args
    )


def check_alive(builder: Builder, receiver: Expr) -> Expr:
    """The receiver of a call, checked if calling it could crash a release build."""
    ty = receiver.ty.without_none
    if ir.is_primitive(receiver, "Py.checked"):
        return receiver  # Just found, and untyped, so at worst an error.
    may_be_gone = not receiver.alive and (is_freeable(ty) or (ty.kind == "object" and _is_native(ty)))
    # GDScript would guess the class of an Any from its first value, and reject what that class cannot do.
    if not may_be_gone and ty.kind != "any":
        return receiver
    return ir.primitive("Py.live", [receiver], receiver.ty)


def _is_native(ty: Ty) -> bool:
    return ty.info is not None and ty.info.has_base("godot.Object")
