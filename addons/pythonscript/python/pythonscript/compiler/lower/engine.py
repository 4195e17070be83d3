"""The engine's members, constructors and functions. They keep their names and need no helper."""

import keyword
import re
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, call, derived, listed, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.engine import EngineClass, Entry, result_type
from pythonscript.compiler.model.program import is_mortal
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    CALLABLE,
    FLOAT,
    INT,
    STR,
    Ty,
    instance_of,
    is_engine,
    list_of,
    union,
)
from pythonscript.compiler.refusals import Unsupported

from . import annotations, arguments, closures, displays, expressions, members, operators
from .context import Context

_SIMPLE = {"bool": BOOL, "int": INT, "float": FLOAT, "String": STR, "StringName": STR, "Array": list_of(ANY)}
_IMPURE_FUNCTIONS = re.compile(r"rand|seed|print|push_|rid_")
_GENERIC_MATHS = {"abs", "ceil", "floor", "round", "sign", "snapped", "lerp", "clamp", "wrap", "min", "max"}
_ENUM_WARNINGS = ("int_as_enum_without_cast", "int_as_enum_without_match")


def api_name(name: str) -> str:
    return name[:-1] if name.endswith("_") and keyword.iskeyword(name[:-1]) else name


def api_of(cx: Context, ty: Ty) -> EngineClass:
    assert ty.info is not None
    return cx.program.api(ty.info)


def type_named(cx: Context, name: str) -> Ty:
    if name.startswith(("enum::", "bitfield::")):
        return INT
    if name.startswith("typedarray::"):
        return list_of(type_named(cx, name.rpartition(":")[2]))
    if name in _SIMPLE:
        return _SIMPLE[name]
    if "ictionary" in name:
        return Ty("dict", (ANY, ANY))
    node = cx.program.engine_stub(name) if name in cx.program.engine else None
    return instance_of(node) if node else ANY


def received(code: Code) -> Code:
    return call("PyEngine.received", [code], code.ty)


def received_if_needed(code: Code) -> Code:
    return received(code) if not code.void and code.ty.has("any", "list", "dict", "str") else code


def _result(cx: Context, code: Code, name: str) -> Code:
    """What the engine gives, as Python would get it."""
    if not name:
        return expressions.statement(code.text)
    code = code.typed(type_named(cx, name))
    if name == "StringName":
        return call("String", [code], STR)
    holds_objects = code.ty.kind == "list" and code.ty.item.kind in ("object", "value")
    return received(code) if code.ty.kind in ("any", "list", "dict") and not holds_objects else code


def class_constant(cx: Context, info: n.TypeInfo, name: str) -> Code:
    base = next(base for base in info.mro if is_engine(base))
    owner = base.fullname.split(".")[1].removeprefix("_")  # An enum's values are also its class's.
    text = f"{owner}.{name}" if owner in cx.program.engine else name
    is_value = instance_of(base).kind == "value" and base.name == owner and owner in cx.program.engine
    ty = cx.program.engine[owner].constant_types.get(name, "int") if is_value else "int"
    return Code(text, type_named(cx, ty), stable=True, constant=True)


def member(cx: Context, owner: Code, name: str) -> Code:
    ty = owner.ty.solid
    assert ty.info is not None
    api, name = api_of(cx, ty), api_name(name)
    text = members.spelled(cx, owner, name)
    if name in api.properties:
        is_fixed = ty.kind == "value" and owner.stable
        code = Code(text, ANY, effects=owner.effects, stable=is_fixed, constant=owner.constant)
        return _result(cx, code, property_type(api, name))
    if name in api.signals:
        text = members.spelled(cx, members.live(cx, owner), name)
        return Code(text, type_named(cx, "Signal"), effects=owner.effects, stable=owner.stable)
    if name in api.constants:
        return class_constant(cx, ty.info, name)
    if name in api.methods or name == "free":
        _check_not_overridden(cx, ty.info, name)
        return derived(f"{owner.atom}.{name}", CALLABLE, [owner])
    raise Unsupported(
        f"the engine's `{ty}` has no member `{name}`", "Check the name against its class reference"
    )


def property_type(api: EngineClass, name: str) -> str:
    """The getter knows best: a property's own entry says `int` for an enum, and may list several classes."""
    entry = api.properties[name]
    getter = api.methods.get(entry.get("getter", ""))
    found = result_type(getter) if getter else ""
    return found if found.startswith(("enum::", "bitfield::", "String")) else str(entry["type"])


def passed(cx: Context, code: Code, wanted: str, *, checked: bool = True) -> Code:
    """A value on its way into the engine."""
    if wanted.startswith(("enum::", "bitfield::")) and not (code.constant and code.value is None):
        cx.ignore(*_ENUM_WARNINGS)
    if checked and wanted != "Variant" and is_mortal(code.ty) and code.ty.kind != "union":
        return members.live(cx, code)
    if code.ty.kind == "bool" and wanted in ("int", "float"):
        return operators.number(code)
    # A tuple goes in as a plain Array, and so comes back to Python as a list.
    return received(code.plain) if wanted == "Variant" and _holds_tuple(code.ty, code) else code.plain


def _holds_tuple(ty: Ty, whole: Code | None = None) -> bool:
    if ty.kind == "tuple" and not (whole and whole.untagged):
        return True
    return ty.kind in ("list", "tuple", "dict", "union") and any(
        part.kind == "any" or _holds_tuple(part) for part in ty.args
    )


def _argument(cx: Context, expression: n.Expression, wanted: str) -> Code:
    if wanted == "Callable":
        return closures.callable_value(cx, expression, None)
    return passed(cx, displays.as_written(cx, expression), wanted)


def _default(entry: Entry) -> Code:
    text = entry["default_value"]
    if entry["type"] in ("Transform2D", "Transform3D"):
        text = f"{entry['type']}.IDENTITY"
    return Code("[]" if text.startswith("Array[") else text, ANY, stable=True, constant=True)


def _arguments(cx: Context, site: n.CallExpr, entry: Entry, receiver: Code | None = None) -> list[Code]:
    """The arguments in the engine's order, after the receiver if there is one."""
    formals = entry.get("arguments", [])
    names = [formal["name"] for formal in formals]
    given = arguments.spread(cx, site)
    places = [names.index(api_name(name)) if name else at for at, (name, _) in enumerate(given)]
    wanted = [formals[at]["type"] if at < len(formals) else "Variant" for at in places]
    lowered = [
        cx.aside(partial(_argument, cx, value, kind)) for (_, value), kind in zip(given, wanted, strict=True)
    ]
    receiver, codes = arguments.in_order(cx, receiver, lowered, reordered=places != sorted(places))
    by_place = dict(zip(places, codes, strict=True))
    if any(at not in by_place for at in range(len(by_place))):
        cx.ignore(*_ENUM_WARNINGS)
    filled = [by_place.get(at) or _default(formals[at]) for at in range(max(places, default=-1) + 1)]
    return [receiver, *filled] if receiver else filled


def _check_not_overridden(cx: Context, info: n.TypeInfo, name: str) -> None:
    for other in cx.program.definers_of(name):
        if info in other.mro and cx.names.of_member(other, name) != name:
            raise Unsupported(
                f"`{other.name}.{name}` overrides a method of the engine's, which this call would bypass",
                f"Rename `{other.name}.{name}`",
            )


def method_call(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code:
    ty = receiver.ty.solid
    assert ty.info is not None
    api, name = api_of(cx, ty), api_name(name)
    if name in ("get_node", "get_node_or_null"):
        return _get_node(cx, site, receiver, name)
    if name == "replace" and ty.kind == "value" and name not in api.methods:
        return _replaced(cx, site, receiver)
    if name == "call_async":
        receiver, *codes = _arguments(cx, site, {}, receiver)
        return call(f"{members.live(cx, receiver).atom}.call", codes, Ty("coroutine"), effects=True)
    entry = {} if name == "free" else api.methods.get(name)
    if entry is None or entry.get("is_virtual"):
        raise Unsupported(
            f"`{name}` is not a method that the engine's `{ty}` lets scripts call", "Remove the call"
        )
    if receiver.text not in ("self", "super"):
        _check_not_overridden(cx, ty.info, name)
    if entry.get("is_static"):
        expressions.discard(cx, receiver)
        return static_call(cx, site, ty.info, name)
    receiver, *codes = _arguments(cx, site, entry, receiver)
    target = members.live(cx, receiver)
    is_bare = (
        receiver.text == "self" and name not in cx.names.builtins and not cx.program.defines(ty.info, name)
    )
    effects = not entry.get("is_const") or ty.name in ("Signal", "Callable") or name.startswith("call")
    code = derived(f"{'' if is_bare else f'{target.atom}.'}{name}({listed(codes)})", ANY, [target, *codes])
    code = _result(cx, replace(code, effects=code.effects or effects), result_type(entry))
    # Builders such as create_tween() give a new object, never a freed one.
    return replace(code, alive=True) if code.ty.name == "Tween" and name == "create_tween" else code


def static_call(cx: Context, site: n.CallExpr, info: n.TypeInfo, name: str) -> Code:
    entry = cx.program.api(info).methods.get(api_name(name))
    if entry is None or not entry.get("is_static"):
        raise Unsupported(f"`{info.name}.{name}` is not a static method", "Call it on an object")
    function = f"{cx.program.engine_base(info)}.{entry['name']}"
    code = call(function, _arguments(cx, site, entry), ANY, effects=instance_of(info).kind == "object")
    return _result(cx, code, result_type(entry))


def _checked(cx: Context, code: Code, wanted: n.Expression | None) -> Code:
    info = syntax.class_named(wanted) if wanted else None
    if wanted is None or (info and info.is_protocol):
        return code.typed(instance_of(info)) if info else code
    cls = expressions.value(cx, wanted)
    return call("Py.checked", [code, cls], instance_of(info) if info else code.ty)


def _get_node(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code:
    receiver, path = cx.ordered([lambda: receiver, *expressions.later(cx, site.args[0])], any_order=True)
    function = members.spelled(cx, members.live(cx, receiver), name)
    code = derived(f"{function}({path.text})", type_named(cx, "Node"), [receiver, path])
    return _checked(cx, code, site.args[1] if len(site.args) > 1 else None)


def load(cx: Context, site: n.CallExpr) -> Code:
    path = expressions.value(cx, site.args[0])
    if isinstance(path.value, str) and path.value.endswith(".py"):
        path = literal(path.value.removesuffix(".py") + ".gd")
    code = call("load", [path], type_named(cx, "Resource"))
    return _checked(cx, code, site.args[1] if len(site.args) > 1 else None)


def _replaced(cx: Context, site: n.CallExpr, original: Code) -> Code:
    changes = syntax.keywords(site)
    original, *values = cx.ordered(
        [lambda: original, *expressions.later(cx, *changes.values())], any_order=True
    )
    new = {name: operators.number(code) for name, code in zip(changes, values, strict=True)}
    ty = original.ty.solid
    fields = list(api_of(cx, ty).properties)
    if ty.name.startswith("Vector"):
        original = cx.reusable(original) if len(new) < len(fields) - 1 else original
        parts = [new.get(name) or derived(f"{original.atom}.{name}", ANY, [original]) for name in fields]
        return call(ty.name, parts, ty)
    if ty.name == "Color" and list(new) == ["a"]:
        return call("Color", [original, new["a"]], ty)
    copy = cx.temporary(original, "changed")
    for name, code in new.items():
        cx.emit(f"{copy.text}.{name} = {code.text}")
    return copy


def construct(cx: Context, site: n.CallExpr, info: n.TypeInfo) -> Code:
    ty = instance_of(info)
    if ty.kind == "object":
        return Code(f"{annotations.class_reference(cx, info)}.new()", ty, effects=True, alive=True)
    names = {api_name(name) for name in syntax.keywords(site)}
    forms = [form for form in api_of(cx, ty).constructors if len(form.get("arguments", [])) == len(site.args)]
    entry = next(form for form in forms if names <= {a["name"] for a in form["arguments"]}) if names else {}
    codes = [operators.number(code) if code.ty.is_number else code for code in _arguments(cx, site, entry)]
    if ty.name.endswith("i") and any(code.ty.kind == "float" for code in codes):
        cx.ignore("narrowing_conversion")
    is_constant = (
        not ty.is_packed and ty.name not in ("Callable", "Signal") and all(c.constant for c in codes)
    )
    return replace(call(ty.name, codes, ty), constant=is_constant, stable=is_constant)


def function_call(cx: Context, site: n.CallExpr, name: str) -> Code:
    entry = cx.program.engine.functions[name]
    codes = _arguments(cx, site, entry)
    if name == "is_instance_valid" and is_mortal(codes[0].ty):
        cx.facts.tell("tested for freed", codes[0].ty.solid.info)
    code = call(name, codes, ANY, effects=bool(_IMPURE_FUNCTIONS.match(name)))
    if name == "weakref":
        return code.typed(type_named(cx, "WeakRef"))
    if name in _GENERIC_MATHS:
        return code.typed(union(c.ty for c in (codes[:2] if name == "lerp" else codes)))
    return _result(cx, code, result_type(entry))
