"""`signal(...)` and `export(...)` declarations."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import enum_members
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.names import unused
from pythonscript.compiler.model.types import ANY, Ty, exact, instance_of
from pythonscript.compiler.refusals import Unsupported

_EXPORT_PARAMETERS = ("type", "default", "hint", "hint_string")


def signal(builder: Builder, name: str, site: n.CallExpr) -> ir.SignalDef:
    parameters = []
    for parameter, wanted in syntax.keywords(site).items():
        info = syntax.class_named(wanted)
        ty = exact(instance_of(info)) if info else ANY
        parameters.append(
            ir.Param(
                ir.Local(unused(parameter, builder.names.forbidden), native_types.of_type(builder.unit, ty))
            )
        )
    return ir.SignalDef(name, parameters)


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


def export(builder: Builder, name: str, site: n.CallExpr, declared: Ty) -> ir.VarDef:
    given = dict(zip(_EXPORT_PARAMETERS, syntax.positionals(site), strict=False)) | syntax.keywords(site)
    with builder.into([]) as statements:
        options = {key: builder.expr(value) for key, value in given.items() if key != "type"}
    if statements or not all(options[key].constant for key in ("hint", "hint_string") if key in options):
        raise Unsupported("export() needs simple values", "Use literals or constants")
    ty = exact(declared.without_none)
    annotation = _annotation(builder, ty)
    kind = ir.Export()
    default = options.get("default")
    if "hint" in options or "hint_string" in options:
        hint = options.get("hint") or ir.constant("PROPERTY_HINT_NONE")
        kind = ir.Export("export_custom", (hint, options.get("hint_string") or ir.literal("")))
    elif ty.kind == "list" and ty.item.without_none.kind == "object" and (item := ty.item.without_none.info):
        # A typed Array would take no other list, so only the hint gives the items' class.
        hint_string = f"24/{34 if item.has_base('godot.Node') else 17}:{builder.program.engine_base(item)}"
        kind = ir.Export("export_custom", (ir.constant("PROPERTY_HINT_TYPE_STRING"), ir.literal(hint_string)))
    elif ty.kind == "int" and ty.info:
        choices = [enum_members.member(builder, ty.info, each) for each in ty.info.enum_members]
        labels = [
            f"{each.replace('_', ' ').title()}:{expr.value}"
            for each, expr in zip(ty.info.enum_members, choices, strict=True)
        ]
        kind, default = ir.Export("export_enum", tuple(map(ir.literal, labels))), default or choices[0]
    if default is None or ir.is_null(default):
        default = ir.zero_of(annotation)
    return ir.VarDef(name, annotation, default, export=kind)


def _annotation(builder: Builder, ty: Ty) -> ir.NativeType:
    """The inspector and scenes need an exact engine type, even where other code has to do without."""
    if ty.kind == "object" and ty.info:
        spelling = native_types.of_type(builder.unit, ty)
        return ir.NativeType(builder.program.engine_base(ty.info)) if spelling == ir.VARIANT else spelling
    return native_types.of_type(builder.unit, ty)
