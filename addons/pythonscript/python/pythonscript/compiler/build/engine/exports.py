"""`export(...)`: the variable that scenes store, and how the inspector edits it."""

import re
from typing import Any

from mypy import nodes as n

from pythonscript import inspector
from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine.script_members import known
from pythonscript.compiler.build.values import enum_members
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, syntax
from pythonscript.compiler.model.types import BOOL, STR, Ty, exact, gdscript_path, is_engine
from pythonscript.compiler.refusals import Unsupported

_PARAMETERS = ("type", "default", "hint", "hint_string")
_VARIANT_TYPES = {
    "bool": "BOOL",
    "int": "INT",
    "float": "FLOAT",
    "str": "STRING",
    "list": "ARRAY",
    "dict": "DICTIONARY",
}

Hint = tuple[str, str]
"""The name of a PROPERTY_HINT_ constant, and its string."""


def export_call(builder: Builder, info: n.TypeInfo, name: str) -> n.CallExpr | None:
    node = info.names[name].node
    getter = node.items[0] if isinstance(node, n.OverloadedFuncDef) else node
    candidates = (
        getter.original_decorators
        if isinstance(getter, n.Decorator)
        else [builder.program.values.get(node or info)]
    )
    return next(
        (c for c in candidates if isinstance(c, n.CallExpr) and syntax.callee_name(c) == "godot.export"), None
    )


def _given(site: n.CallExpr) -> dict[str, n.Expression]:
    return dict(zip(_PARAMETERS, syntax.positionals(site), strict=False)) | syntax.keywords(site)


def _options(builder: Builder, site: n.CallExpr) -> tuple[str, dict[str, Any]]:
    """The group, and the options that stand for a hint."""
    given = _given(site)
    info = syntax.class_named(given["type"])
    if info and info.has_base("enum.Flag") and not _is_flags(info):
        raise Unsupported("a Flag cannot be exported", "Make it an IntFlag")
    options = {
        key: known(builder, value, "export()") for key, value in given.items() if key not in _PARAMETERS
    }
    group = options.pop("group", "")
    if options and given.keys() & {"hint", "hint_string"}:
        raise Unsupported(f"`hint` and `{next(iter(options))}` cannot be combined", "Keep one of them")
    return group, options


def export(builder: Builder, name: str, site: n.CallExpr, declared: Ty) -> ir.VarDef:
    group, options = _options(builder, site)
    with builder.into([]) as statements:
        values = {key: builder.expr(value) for key, value in _given(site).items() if key in _PARAMETERS[1:]}
    default = values.pop("default", None)
    if statements or not all(value.constant for value in values.values()):
        raise Unsupported("export() needs simple values", "Use literals or constants")
    ty = exact(declared.without_none)
    if _is_plain_enum(ty):
        raise Unsupported(f"an exported property cannot be a `{ty}`", "Make that an IntEnum or a StrEnum")
    variable = ir.VarDef(name, _annotation(builder, ty), marked=ir.Annotation("export"), group=group)
    if values:
        variable.marked = _raw_hint(builder, ty, values)
    elif ty.info and ty.info.is_enum and not options:
        marking = "export_flags" if _is_flags(ty.info) else "export_enum"
        variable.marked = ir.Annotation(marking, tuple(map(ir.literal, _choices(builder, ty.info))))
    elif options or not _is_declared_exactly(ty, variable):
        variable.marked = _custom(_hint(builder, ty, options))
    if ty.kind == "object" and ty.info and not _is_declared_exactly(ty, variable):
        is_instance = ir.native(
            "is_instance_of", [ir.NEW_VALUE, static_names.class_reference(builder, ty.info)], BOOL
        )
        variable.guard = ir.joined(
            "or", [ir.negated(ir.native("is_instance_valid", [ir.NEW_VALUE], BOOL)), is_instance]
        )
    if ty.info and ty.info.is_enum and not _is_flags(ty.info):
        default = default or enum_members.member(builder, ty.info, ty.info.enum_members[0])
    assert variable.annotation is not None
    variable.value = ir.zero_of(variable.annotation) if default is None or ir.is_null(default) else default
    return variable


def export_by_name(builder: Builder, name: str, site: n.CallExpr, ty: Ty, body: ir.Class) -> None:
    """A plain Enum: the engine's variable holds a member's name, and Python's property gives the member."""
    assert ty.info is not None and builder.cls is not None
    group, options = _options(builder, site)
    _hint(builder, ty, options)
    given, names = _given(site), enum_members.canonical_names(builder, ty.info)
    default = given.get("default")
    first = default.name if isinstance(default, n.MemberExpr) else "" if default else ty.info.enum_members[0]
    if first not in names or given.keys() & {"hint", "hint_string"}:
        raise Unsupported("this export needs a member written out, and no hint", f"Write `default={ty}.NAME`")
    if name in builder.names.forbidden or name in builder.program.api(builder.cls).names:
        raise Unsupported(f"an export cannot be called `{name}` in GDScript", "Rename it")
    stored, line = ir.own(name).typed(STR), site.line
    choices = tuple(map(ir.literal, dict.fromkeys(names.values())))
    is_member = ir.binary(ir.NEW_VALUE, "in", ir.array(map(ir.literal, names)))
    getter, setter, new = layout.getter_name(name), layout.setter_name(name), ir.Local("member", ir.VARIANT)
    marked = ir.Annotation("export_enum", choices)
    body.variables += [
        ir.VarDef(
            name, ir.STRING, ir.literal(names[first]), marked=marked, group=group, guard=is_member, line=line
        ),
        ir.VarDef(
            builder.names.of_member(builder.cls, name),
            ir.VARIANT,
            getter=ir.own(getter),
            setter=ir.own(setter),
        ),
    ]
    body.definitions += [
        ir.getter(getter, ir.VARIANT, ir.index(enum_members.by_names(builder, ty.info), stored)),
        ir.Function(setter, [ir.Param(new)], ir.VOID, [ir.Assign(stored, ir.field(ir.ref(new), "name"))]),
    ]


def _is_flags(info: n.TypeInfo) -> bool:
    return info.has_base("enum.IntFlag")


def _is_plain_enum(ty: Ty) -> bool:
    return ty.kind == "object" and ty.info is not None and ty.info.is_enum


def _annotation(builder: Builder, ty: Ty) -> ir.NativeType:
    """Scenes need an exact engine type, even where other code has to do without.

    A list or a dict is untyped, so that Python can assign it any other, and the two stay one object.
    """
    spelling = native_types.of_type(builder.unit, ty)
    is_unknown = ty.kind == "object" and spelling == ir.VARIANT
    return ir.NativeType(builder.program.engine_base(ty.info)) if ty.info and is_unknown else spelling


def _is_declared_exactly(ty: Ty, variable: ir.VarDef) -> bool:
    """Whether the variable's own type tells the inspector all that there is to know."""
    if ty.kind == "object" and ty.info and variable.annotation:
        return is_engine(ty.info) or variable.annotation.script is not None
    return ty.kind not in ("list", "dict")


def _custom(hint: Hint) -> ir.Annotation:
    if hint == ("NONE", ""):
        return ir.Annotation("export")
    return ir.Annotation("export_custom", (ir.constant(f"PROPERTY_HINT_{hint[0]}"), ir.literal(hint[1])))


def _raw_hint(builder: Builder, ty: Ty, values: dict[str, Expr]) -> ir.Annotation:
    hint = values.get("hint") or ir.constant("PROPERTY_HINT_NONE")
    text = values.get("hint_string") or ir.literal("")
    if ty.kind == "list" and isinstance(hint, ir.Global) and not hint.namespace and text.value is not None:
        name = hint.name.removeprefix("PROPERTY_HINT_")
        if name != hint.name and _variant_type(builder, ty.item):  # It is about the items.
            return _custom(("TYPE_STRING", _part(builder, ty.item, (name, str(text.value)))))
    return ir.Annotation("export_custom", (hint, text))


def _choices(builder: Builder, info: n.TypeInfo) -> list[str]:
    names = dict.fromkeys(enum_members.canonical_names(builder, info).values())
    values = {name: enum_members.member(builder, info, name).value for name in names}
    return [
        value if isinstance(value, str) else f"{inspector.label(name)}:{value}"
        for name, value in values.items()
        if not (_is_flags(info) and isinstance(value, int) and value.bit_count() != 1)
    ]


def _hint(builder: Builder, ty: Ty, options: dict[str, Any]) -> Hint:
    ty = exact(ty.without_none)
    if ty.kind == "list" and (options or _variant_type(builder, ty.item)):
        if _is_plain_enum(ty.item.without_none):
            raise Unsupported(
                f"a list of `{ty.item}` cannot be exported", "Make that an IntEnum or a StrEnum"
            )
        return "TYPE_STRING", _part(builder, ty.item, _hint(builder, ty.item, options))
    if ty.kind == "dict" and ty.args and all(_suits_dictionary(builder, part) for part in ty.args):
        key, value = _hint(builder, ty.item, {}), _hint(builder, ty.value, options)
        return "TYPE_STRING", f"{_part(builder, ty.item, key)};{_part(builder, ty.value, value)}"
    if options:
        try:
            return inspector.hint(str(ty), options)
        except ValueError as error:
            raise Unsupported(str(error), "See the options of `export` in docs/scripting.md") from None
    if ty.info is None or ty.kind == "value" or _is_plain_enum(ty):
        return "NONE", ""
    if ty.info.is_enum:
        return "FLAGS" if _is_flags(ty.info) else "ENUM", ",".join(_choices(builder, ty.info))
    return "NODE_TYPE" if ty.info.has_base("godot.Node") else "RESOURCE_TYPE", _global_name(builder, ty.info)


def _part(builder: Builder, ty: Ty, hint: Hint) -> str:
    kind = _variant_type(builder, ty)
    number = builder.program.engine_constant(f"PROPERTY_HINT_{hint[0]}")
    return f"{kind}/{number}:{hint[1]}" if number or hint[1] else f"{kind}:"


def _variant_type(builder: Builder, ty: Ty) -> int:
    """0 if the inspector has no type for it."""
    ty = ty.without_none
    name = "OBJECT" if ty.kind == "object" else _VARIANT_TYPES.get(ty.kind, "")
    if ty.kind == "value":
        name = re.sub(r"(?<=[a-z\d])(?=[A-Z][a-z])", "_", ty.name).upper()
    return builder.program.engine_constant(f"TYPE_{name}") if name else 0


def _suits_dictionary(builder: Builder, ty: Ty) -> bool:
    ty = ty.without_none
    if ty.kind == "object":
        return ty.info is not None and ty.info.has_base("godot.Resource")
    is_nested = ty.kind == "list" and _variant_type(builder, ty.item)
    return _suits_dictionary(builder, ty.item) if is_nested else bool(_variant_type(builder, ty))


def _global_name(builder: Builder, info: n.TypeInfo) -> str:
    """That of the class or of its nearest base that has one."""
    for base in info.mro:
        home = builder.program.module_of(base)
        if home and base is home.exposed and home.class_name:
            return home.class_name
        if gdscript_path(base) and base.name in builder.program.foreign_names:
            return base.name
    return builder.program.engine_base(info)
