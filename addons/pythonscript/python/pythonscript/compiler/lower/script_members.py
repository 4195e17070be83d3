"""`signal(...)` and `export(...)` declarations."""

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, quoted
from pythonscript.compiler.emit.lines import zero_of
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.names import unused
from pythonscript.compiler.model.types import ANY, Ty, exact, instance_of
from pythonscript.compiler.refusals import Unsupported

from . import annotations, enums, expressions
from .context import Context

_EXPORT_PARAMETERS = ("type", "default", "hint", "hint_string")


def signal(cx: Context, name: str, site: n.CallExpr) -> str:
    parameters = []
    for parameter, wanted in syntax.keywords(site).items():
        info = syntax.class_named(wanted)
        ty = exact(instance_of(info)) if info else ANY
        parameters.append(f"{unused(parameter, cx.names.forbidden)}: {annotations.of_type(cx.unit, ty)}")
    return f"signal {name}({', '.join(parameters)})" if parameters else f"signal {name}"


def export_call(cx: Context, info: n.TypeInfo, name: str) -> n.CallExpr | None:
    node = info.names[name].node
    getter = node.items[0] if isinstance(node, n.OverloadedFuncDef) else node
    candidates = (
        getter.original_decorators
        if isinstance(getter, n.Decorator)
        else [cx.program.values.get(node or info)]
    )
    return next(
        (c for c in candidates if isinstance(c, n.CallExpr) and syntax.callee_name(c) == "godot.export"), None
    )


def export(cx: Context, name: str, site: n.CallExpr, declared: Ty) -> tuple[str, Code | None]:
    """The declaration without its value, and the default."""
    given = dict(zip(_EXPORT_PARAMETERS, syntax.positionals(site), strict=False)) | syntax.keywords(site)
    with cx.into([]) as lines:
        options = {key: expressions.value(cx, value) for key, value in given.items() if key != "type"}
    if lines or not all(options[key].constant for key in ("hint", "hint_string") if key in options):
        raise Unsupported("export() needs simple values", "Use literals or constants")
    ty = exact(declared.solid)
    annotation = _annotation(cx, ty)
    prefix = "@export"
    default = options.get("default")
    if "hint" in options or "hint_string" in options:
        hint = options["hint"].text if "hint" in options else "PROPERTY_HINT_NONE"
        detail = options["hint_string"].text if "hint_string" in options else quoted("")
        prefix = f"@export_custom({hint}, {detail})"
    elif ty.kind == "int" and ty.info:
        choices = [enums.member(cx, ty.info, each) for each in ty.info.enum_members]
        labels = [
            f"{each.replace('_', ' ').title()}:{code.value}"
            for each, code in zip(ty.info.enum_members, choices, strict=True)
        ]
        prefix, default = f"@export_enum({', '.join(map(quoted, labels))})", default or choices[0]
    if default is None or default.text == "null":
        default = None if annotation.startswith("Array[") else Code(zero_of(annotation), ty)
    return f"{prefix} var {name}: {annotation}", default


def _annotation(cx: Context, ty: Ty) -> str:
    """The inspector and scenes need an exact engine type, even where other code has to do without."""
    if ty.kind == "object" and ty.info:
        spelling = annotations.of_type(cx.unit, ty)
        return cx.program.engine_base(ty.info) if spelling == "Variant" else spelling
    if ty.kind == "list" and ty.item.solid.kind == "object":
        return f"Array[{_annotation(cx, ty.item.solid)}]"
    return annotations.of_type(cx.unit, ty)
