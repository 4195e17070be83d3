"""The engine's methods, constructors and functions. They keep their names."""

import ast
import re
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine import edge, engine_members, partials
from pythonscript.compiler.build.values import closures, coercion, displays, type_tests
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.engine import Entry, result_type
from pythonscript.compiler.model.program import is_freeable
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    STR,
    Ty,
    instance_of,
    list_of,
    union,
)
from pythonscript.compiler.refusals import Unsupported

CLASS_TAKERS = {
    **dict.fromkeys(("get_children", "get_node", "get_node_or_null"), "Node"),
    "instantiate": "PackedScene",
}
_IMPURE_FUNCTIONS = re.compile(r"rand|seed|print|push_|rid_")
_GENERIC_MATHS = {"abs", "ceil", "floor", "round", "sign", "snapped", "lerp", "clamp", "wrap", "min", "max"}


def _argument(builder: Builder, expression: n.Expression, wanted: str) -> Expr:
    if wanted == "Callable":
        return closures.callable_value(builder, expression, None)
    return edge.to_engine(builder, displays.as_written(builder, expression), wanted)


def _default(entry: Entry) -> Expr:
    """The API dump gives it as GDScript, which is close enough to Python to be parsed as that."""
    text = entry["default_value"]
    if entry["type"] in ("Transform2D", "Transform3D"):
        return ir.Global("IDENTITY", ir.Global(entry["type"]), purity=ir.Purity.CONSTANT)
    if text.startswith("&"):
        return ir.StringName(ast.literal_eval(text[1:]), purity=ir.Purity.CONSTANT)

    def value(node: ast.expr) -> Expr:
        match node:
            case ast.Call(func=ast.Name(id=name)):
                return ir.Call(ir.Global(name), tuple(map(value, node.args)), purity=ir.Purity.CONSTANT)
            case ast.Call() | ast.List():  # The call is of a typed Array.
                return ir.array([])
            case ast.Dict():
                return ir.dictionary([])
            case ast.Name(id=name):
                return ir.NULL if name == "null" else ir.literal(name == "true")
        return ir.literal(ast.literal_eval(node))

    return value(ast.parse(text, mode="eval").body)


def _arguments(builder: Builder, site: n.CallExpr, entry: Entry, receiver: Expr | None = None) -> list[Expr]:
    """The arguments in the engine's order, after the receiver if there is one."""
    formals = entry.get("arguments", [])
    names = [formal["name"] for formal in formals]
    given = arguments.spread(builder, site)
    positions = [names.index(edge.api_name(name)) if name else at for at, (name, _) in enumerate(given)]
    wanted = [formals[at]["type"] if at < len(formals) else "Variant" for at in positions]
    built = [
        builder.detached(partial(_argument, builder, value, kind))
        for (_, value), kind in zip(given, wanted, strict=True)
    ]
    receiver, exprs = arguments.in_order(builder, receiver, built, reordered=positions != sorted(positions))
    by_position = dict(zip(positions, exprs, strict=True))
    if any(at not in by_position for at in range(len(by_position))):
        builder.ignore(*edge.ENUM_WARNINGS)
    filled = [by_position.get(at) or _default(formals[at]) for at in range(max(positions, default=-1) + 1)]
    return [receiver, *filled] if receiver else filled


def method_call(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    ty = receiver.ty.without_none
    assert ty.info is not None
    api, name = edge.api_of(builder, ty), edge.api_name(name)
    if name in ("get_node", "get_node_or_null"):
        return _get_node(builder, site, receiver, name)
    if name in ("get_children", "instantiate") and takes_class(builder, site, name):
        return _of_class(builder, site, receiver, name)
    if name == "replace" and ty.kind == "value" and name not in api.methods:
        return _replaced(builder, site, receiver)
    if name == "call_async":
        receiver, *exprs = _arguments(builder, site, {}, receiver)
        receiver, exprs = edge.by_name(builder, receiver, "call", exprs)
        return ir.call_value(edge.check_alive(builder, receiver), exprs, Ty("coroutine"))
    entry = {} if name == "free" else api.methods.get(name)
    if entry is None or entry.get("is_virtual"):
        raise Unsupported(
            f"`{name}` is not a method that the engine's `{ty}` lets scripts call",
            "Call it on a variable annotated with the script's class",
        )
    if not isinstance(receiver, ir.SelfRef):
        engine_members.check_not_overridden(builder, ty.info, name)
    if entry.get("is_static"):
        builder.discard(receiver)
        return static_call(builder, site, ty.info, name)
    receiver, *exprs = _arguments(builder, site, entry, receiver)
    if ty.kind == "object" and name in ("set", "call") and not isinstance(receiver, ir.SelfRef):
        receiver, exprs = edge.by_name(builder, receiver, name, exprs)
    receiver, exprs = partials.as_connected(builder, receiver, name, exprs)
    target = edge.check_alive(builder, receiver)
    is_bare = (
        ir.is_self(receiver)
        and name not in builder.names.builtins
        and not builder.program.defines(ty.info, name)
    )
    effects = not entry.get("is_const") or ty.name in ("Signal", "Callable") or name.startswith("call")
    callee = ir.Field(target, name, implicit=is_bare)
    expr = edge.engine_result(builder, ir.call(callee, exprs, ANY, effects), result_type(entry))
    # Builders such as create_tween() give a new object, never a freed one.
    return replace(expr, alive=True) if expr.ty.name == "Tween" and name == "create_tween" else expr


def static_call(builder: Builder, site: n.CallExpr, info: n.TypeInfo, name: str) -> Expr:
    entry = builder.program.api(info).methods.get(edge.api_name(name))
    if entry is None or not entry.get("is_static"):
        raise Unsupported(f"`{info.name}.{name}` is not a static method", "Call it on an object")
    function = ir.Global(entry["name"], ir.Global(builder.program.engine_base(info)))
    expr = ir.call(
        function, _arguments(builder, site, entry), ANY, effects=instance_of(info).kind == "object"
    )
    return edge.engine_result(builder, expr, result_type(entry))


def checked(builder: Builder, expr: Expr, wanted: n.Expression | None) -> Expr:
    info = syntax.class_named(wanted) if wanted else None
    if wanted is None or (info and info.is_protocol):
        return expr.typed(instance_of(info)) if info else expr
    cls = builder.expr(wanted)
    return ir.primitive("Py.checked", [expr, cls], instance_of(info) if info else expr.ty)


def _get_node(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    receiver, path = builder.ordered([lambda: receiver, *builder.thunks(site.args[0])], any_order=True)
    expr = ir.call(
        ir.member(edge.check_alive(builder, receiver), name), [path], edge.type_named(builder, "Node")
    )
    return checked(builder, expr, site.args[1] if len(site.args) > 1 else None)


def takes_class(builder: Builder, site: n.CallExpr, name: str) -> bool:
    """Whether it is one of the forms that Python adds to an engine method, such as `get_children(Label)`."""
    given = syntax.positionals(site)[name.startswith("get_node") :]
    return name in CLASS_TAKERS and bool(given) and builder.type_of(given[0]).kind == "class"


def _of_class(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    wanted = site.args[0]
    found = method_call(
        builder,
        n.CallExpr(site.callee, site.args[1:], site.arg_kinds[1:], site.arg_names[1:]),
        receiver,
        name,
    )
    if name == "instantiate":
        return checked(
            builder, builder.spill(found, "root") if not syntax.class_named(wanted) else found, wanted
        )
    children = builder.temporary(found, "children")
    info = syntax.class_named(wanted)
    cls = None if info else builder.spill(builder.expr(wanted), "cls")
    kept = builder.temporary(ir.array([], list_of(instance_of(info) if info else ANY)), "kept")
    local = builder.new_local("child", found.ty.item)
    child = ir.ref(local, found.ty.item)
    with builder.for_(local, children):
        test = (
            type_tests.is_instance(builder, child, info)
            if info
            else ir.native("is_instance_of", [child, cls or ir.NULL], BOOL)
        )
        with builder.if_(test):
            builder.append(kept, child)
    return kept


def load(builder: Builder, site: n.CallExpr) -> Expr:
    path = builder.expr(site.args[0])
    if isinstance(path.value, str) and path.value.endswith(".py"):
        path = ir.literal(path.value.removesuffix(".py") + ".gd")
    if isinstance(path, ir.Const) and (script := re.fullmatch(r"res://(.+\.gd)", str(path.value))):
        path = ir.ScriptPath(script[1], ty=STR, purity=ir.Purity.CONSTANT)
    expr = ir.native("load", [path], edge.type_named(builder, "Resource"))
    return checked(builder, expr, site.args[1] if len(site.args) > 1 else None)


def _replaced(builder: Builder, site: n.CallExpr, original: Expr) -> Expr:
    changes = syntax.keywords(site)
    original, *values = builder.ordered(
        [lambda: original, *builder.thunks(*changes.values())], any_order=True
    )
    new = {name: coercion.number(expr) for name, expr in zip(changes, values, strict=True)}
    ty = original.ty.without_none
    fields = list(edge.api_of(builder, ty).properties)
    if ty.name.startswith("Vector"):
        original = builder.reusable(original) if len(new) < len(fields) - 1 else original
        parts = [new.get(name) or ir.field(original, name) for name in fields]
        return ir.native(ty.name, parts, ty)
    if ty.name == "Color" and list(new) == ["a"]:
        return ir.native("Color", [original, new["a"]], ty)
    copy = builder.temporary(original, "changed")
    for name, expr in new.items():
        builder.assign(ir.field(copy, name), expr)
    return copy


def construct(builder: Builder, site: n.CallExpr, info: n.TypeInfo) -> Expr:
    ty = instance_of(info)
    if ty.kind == "object":
        return replace(ir.new(static_names.class_reference(builder, info), [], ty), alive=True)
    names = {edge.api_name(name) for name in syntax.keywords(site)}
    forms = [
        form
        for form in edge.api_of(builder, ty).constructors
        if len(form.get("arguments", [])) == len(site.args)
    ]
    entry = next(form for form in forms if names <= {a["name"] for a in form["arguments"]}) if names else {}
    exprs = [
        coercion.number(expr) if expr.ty.is_number else expr for expr in _arguments(builder, site, entry)
    ]
    if ty.name.endswith("i") and any(expr.ty.kind == "float" for expr in exprs):
        builder.ignore("narrowing_conversion")
    is_constant = (
        not ty.is_packed and ty.name not in ("Callable", "Signal") and all(c.constant for c in exprs)
    )
    return replace(
        ir.native(ty.name, exprs, ty), purity=ir.Purity.CONSTANT if is_constant else ir.Purity.READS
    )


def function_call(builder: Builder, site: n.CallExpr, name: str) -> Expr:
    entry = builder.program.engine.functions[name]
    exprs = _arguments(builder, site, entry)
    if name == "is_instance_valid" and is_freeable(exprs[0].ty):
        builder.facts.tell("tested for freed", exprs[0].ty.without_none.info)
    expr = ir.native(name, exprs, ANY, effects=bool(_IMPURE_FUNCTIONS.match(name)))
    if name == "weakref":
        return expr.typed(edge.type_named(builder, "WeakRef"))
    if name in _GENERIC_MATHS:
        return expr.typed(union(c.ty for c in (exprs[:2] if name == "lerp" else exprs)))
    return edge.engine_result(builder, expr, result_type(entry))
