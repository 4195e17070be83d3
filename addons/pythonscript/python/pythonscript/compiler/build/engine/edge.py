"""Values on their way to and from the engine."""

import keyword

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import coercion
from pythonscript.compiler.ir import Expr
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
    holds_objects = expr.ty.kind == "list" and expr.ty.item.kind in ("object", "value")
    return from_engine(expr) if expr.ty.kind in ("any", "list", "dict") and not holds_objects else expr


def to_engine(builder: Builder, expr: Expr, wanted: str, *, checked: bool = True) -> Expr:
    """A value on its way into the engine."""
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
    if receiver.alive or not (
        is_freeable(ty) or ty.kind == "any" or (ty.kind == "object" and _is_native(ty))
    ):
        return receiver
    return ir.primitive("Py.live", [receiver], receiver.ty)


def _is_native(ty: Ty) -> bool:
    return ty.info is not None and ty.info.has_base("godot.Object")
