"""Symbols of the engine's API."""

import re
from dataclasses import replace
from functools import cache, partial

import godot
from pythonscript.editor.symbols import library
from pythonscript.editor.symbols.model import Kind, Parameter, Shape, Symbol
from pythonscript.runtime import api

GLOBAL_PAGE = "@GlobalScope"

_PYTHON_TYPES: dict[str, type] = {"bool": bool, "int": int, "float": float, "String": str, "StringName": str}
_PYTHON_TYPES |= {"Array": list, "Dictionary": dict}
_SCRIPT_API = {
    "exposed": (
        "tool: bool = False, class_name: str = '', icon: str = ''",
        "Makes a class its file's script. With `tool=True` it runs in the editor.",
    ),
    "export": (
        "type, default = ..., hint: int = 0, hint_string: str = '', group: str = '', **options",
        "Declares a field that the inspector shows and scenes save.",
    ),
    "signal": ("**arguments", "Declares a signal: `hit = signal(damage=int)`."),
    "onready": ("path: str, type = Node", "Declares a field that holds a node, from `_ready` on."),
    "tool_button": ("label: str, icon: str = '', group: str = ''", "Shows a method as an inspector button."),
    "rpc": ("*options: str, channel: int = 0", "Lets other peers call a method."),
    "spawn": ("coroutine", "Starts a coroutine now, without waiting for it to finish."),
    "defer": ("function, *arguments", "Calls a function later in this frame, when the engine is idle."),
    "load": ("path: str, type = ...", "Loads a resource. Given a type, it also checks that it is one."),
}


def annotation_for(kind: str) -> str:
    """Python's spelling of a type, as the API dump or the editor names it."""
    if item := re.fullmatch(r"typedarray::(\w+)|Array\[(\w+)\]", kind):
        return f"list[{annotation_for(item[1] or item[2])}]"
    if kind.startswith(("Dictionary", "typeddictionary::")):
        return "dict[object, object]"
    if kind.startswith(("Array", "typedarray::")):
        return "list[object]"
    if kind in _PYTHON_TYPES:
        return _PYTHON_TYPES[kind].__name__
    if kind in api.CLASSES or kind in api.VALUES:
        return kind
    is_enum = "::" in kind or "." in kind or kind in api.ENUMS
    return "int" if is_enum else "None" if kind == "void" else "object"


def shape_of(kind: str) -> Shape | None:
    if kind.startswith("typedarray::"):
        return library.shape_of(list, shape_of(kind.partition("::")[2]))
    if kind in _PYTHON_TYPES:
        return library.shape_of(_PYTHON_TYPES[kind])
    return Shape(partial(_members, kind)) if kind in api.CLASSES or kind in api.VALUES else None


def _typed(name: str, kind: Kind, engine_type: str, page: str) -> Symbol:
    annotation = annotation_for(engine_type)
    return Symbol(api.python_name(name), kind, partial(shape_of, engine_type), annotation, page=page)


def _function(entry: api.MethodEntry, page: str) -> Symbol:
    name, _, result, parameters, flags = entry
    symbol = _typed(name, Kind.FUNCTION, result, page)
    symbol.is_virtual = "virtual" in flags
    symbol.parameters = [
        Parameter(api.python_name(parameter), annotation_for(kind), _literal(default or ""))
        for parameter, kind, default in parameters
    ] + [Parameter("*arguments")] * ("vararg" in flags)
    return symbol


def _literal(text: str) -> str:
    return {"true": "True", "false": "False", "null": "None"}.get(text, text.lstrip("&"))


def _constants(names: dict[str, int], page: str) -> dict[str, Symbol]:
    return {name: Symbol(name, Kind.CONSTANT, page=page) for name in names}


def _enum(name: str, values: dict[str, int], page: str) -> Symbol:
    return Symbol(name, Kind.ENUM, lambda: Shape(partial(_constants, values, page)), page=page)


@cache
def _members(name: str) -> dict[str, Symbol]:
    entry = api.unpack(api.CLASSES.get(name) or api.VALUES[name])
    symbols = [_function(method, name) for method in entry["methods"]]
    symbols += [_typed(field, Kind.MEMBER, kind, name) for field, kind in entry.get("fields", ())]
    symbols += [_typed(signal, Kind.SIGNAL, "Signal", name) for signal in entry.get("signals", ())]
    constant_type = name if name in api.VALUES else "int"
    symbols += [_typed(constant, Kind.CONSTANT, constant_type, name) for constant in entry["constants"]]
    for enum, values in entry["enums"].items():
        symbols += [_enum(enum, values, name), *_constants(values, name).values()]
    if entry.get("fields"):
        fields = [Parameter(field, annotation_for(kind), "...") for field, kind in entry["fields"]]
        doc = "A copy with the named fields changed."
        symbols.append(Symbol("replace", Kind.FUNCTION, partial(shape_of, name), name, fields, doc=doc))
    for finder in symbols if name == "Node" else ():
        if finder.name in ("get_node", "get_node_or_null"):
            finder.parameters = [*finder.parameters, Parameter("type", default="Node")]
    inherited = _members(entry["parent"]) if entry.get("parent") else {}
    members = inherit(inherited) | {symbol.name: symbol for symbol in symbols}
    for field, getter, *_ in entry.get("properties", ()):
        symbol = members.get(getter) or Symbol("", Kind.MEMBER)
        field = api.python_name(field)
        members[field] = Symbol(field, Kind.MEMBER, symbol.shape, symbol.annotation, page=name)
    return members


def inherit(members: dict[str, Symbol]) -> dict[str, Symbol]:
    return {name: replace(symbol, distance=symbol.distance + 1) for name, symbol in members.items()}


@cache
def module_members() -> dict[str, Symbol]:
    """What `from godot import` offers."""
    symbols = [_typed(name, Kind.CLASS, name, name) for name in (*api.CLASSES, *api.VALUES)]
    symbols += [_function(api.unpack(entry), GLOBAL_PAGE) for entry in api.UTILITIES.values()]
    symbols += [_enum(name, values, GLOBAL_PAGE) for name, values in api.ENUMS.items() if "." not in name]
    symbols += _constants(api.CONSTANTS, GLOBAL_PAGE).values()
    for name, (parameters, doc) in _SCRIPT_API.items():
        listed = [Parameter(parameter) for parameter in parameters.split(", ")]
        symbols.append(Symbol(name, Kind.FUNCTION, parameters=listed, doc=doc))
    return {symbol.name: symbol for symbol in symbols}


def settings_under(section: str) -> list[str]:
    """The project's autoloads, or its input actions."""
    names = (setting["name"] for setting in godot.ProjectSettings.get_property_list())
    return [name.removeprefix(f"{section}/") for name in names if name.startswith(f"{section}/")]
