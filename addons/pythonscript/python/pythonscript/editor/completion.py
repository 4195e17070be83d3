"""Suggestions and call hints."""

import keyword
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import godot
from pythonscript.editor import parsing
from pythonscript.editor.cursor import MARK, Cursor
from pythonscript.editor.symbols import engine, modules, source
from pythonscript.editor.symbols.model import Kind, Symbol
from pythonscript.runtime.imports import absolute_module

# The engine's CodeCompletionLocation, by which it sorts suggestions that match equally well.
_INHERITED, _ELSEWHERE = 256, 1024
_IMPORTED_NAMES = re.compile(r"^[ \t]*from (\.*)([\w.]*) import +(?:\([\w\s,]*|[\w ,]*)\Z", re.MULTILINE)
_IMPORTED_MODULE = re.compile(r"\s*(?:from|import) +(\.*)(?:([\w.]+)\.)?\w*")


class Suggestion(NamedTuple):
    kind: Kind
    display: str
    text: str
    location: int = _ELSEWHERE


def complete(marked: str, path: str, owner: Any) -> dict[str, Any]:
    """`owner` is a node of the open scene that has this script, if there is one."""
    cursor = Cursor(marked, path)
    try:
        suggestions, hint = list(_suggestions(cursor, owner)), _call_hint(cursor)
    except RecursionError:  # Definitions that go round in a circle, through several files.
        suggestions, hint = [], ""
    options = [
        {
            "kind": suggestion.kind,
            "display": suggestion.display,
            "insert_text": suggestion.text,
            "location": suggestion.location,
            "font_color": godot.Color.WHITE,
            "icon": None,
            "default_value": None,
        }
        for suggestion in suggestions
    ]
    return {"result": godot.OK, "options": options, "force": False, "call_hint": hint}


def _suggestions(cursor: Cursor, owner: Any) -> Iterable[Suggestion]:
    if cursor.open_text:
        return () if cursor.open_text[0].startswith("#") else _strings(cursor, owner)
    if names := _IMPORTED_NAMES.search(cursor.code):
        shape = modules.shape_of(absolute_module(names[2], len(names[1]), cursor.path))
        return _offer(cursor, shape.members().values() if shape else (), call=False)
    if module := _IMPORTED_MODULE.fullmatch(cursor.line):
        package = absolute_module(module[2], len(module[1]), cursor.path)
        ours = {"": [Symbol("godot", Kind.CLASS)], "godot": [Symbol("globals", Kind.CLASS)]}.get(package, [])
        return _offer(cursor, [*ours, *modules.submodules(package).values()])
    if re.fullmatch(r"\s*(async +)?def +\w*", cursor.line):
        return _overrides(cursor)
    dot = len(cursor.before) - len(cursor.word) - 1
    if cursor.before[dot : dot + 1] == ".":
        is_number = re.search(r"\b\d+\.\w*$", cursor.line)
        shape = None if is_number else cursor.scope.shape_of(cursor.expression_before(dot))
        return _offer(cursor, shape.members().values() if shape else ())
    return _names(cursor) if cursor.word else ()


def _offer(cursor: Cursor, symbols: Iterable[Symbol], *, call: bool = True) -> Iterator[Suggestion]:
    wanted = re.compile("".join(f"[^{letter}]*{letter}" for letter in cursor.word), re.IGNORECASE)
    for symbol in symbols:
        name = symbol.name
        if not wanted.match(name) or (name.startswith("_") and not symbol.path and cursor.word[:1] != "_"):
            continue
        location = _INHERITED | symbol.distance if symbol.distance else 0 if symbol.path else _ELSEWHERE
        symbol = symbol.resolved()
        if symbol.kind is Kind.FUNCTION and call and name != "exposed":
            display, text = ("(…)", "(") if symbol.parameters else ("()", "()")
            yield Suggestion(symbol.kind, name + display, name + text, location)
        else:
            yield Suggestion(symbol.kind, name, name, location)


def _names(cursor: Cursor) -> Iterator[Suggestion]:
    visible: dict[str, Symbol] = {}
    for table in cursor.scope.visible():
        visible = table | visible
    keywords = (Symbol(word, Kind.TEXT) for word in keyword.kwlist if word not in visible)
    # With the whole word typed, Enter should start a new line rather than take a longer name.
    return _offer(cursor, [] if keyword.iskeyword(cursor.word) else [*visible.values(), *keywords])


def _overrides(cursor: Cursor) -> Iterator[Suggestion]:
    scope = cursor.scope
    cls = scope if isinstance(scope, source.Class) else scope.outer
    if isinstance(cls, source.Class):
        for name, symbol in cls.inherited().items():
            can_override = symbol.is_virtual or (symbol.kind is Kind.FUNCTION and symbol.path)
            if can_override and name not in cls.symbols:
                parameters = ", ".join(["self", *map(str, symbol.parameters)])
                header = f"{name}({parameters}) -> {symbol.annotation or 'None'}:"
                yield Suggestion(Kind.FUNCTION, header, header, _INHERITED | symbol.distance)


def _strings(cursor: Cursor, owner: Any) -> list[Suggestion]:
    call = cursor.open_call()
    function = parsing.called_name(cursor.expression_before(call[0])) if call else ""
    kind, texts = Kind.TEXT, []
    if function in ("get_node", "get_node_or_null", "has_node") and isinstance(owner, godot.Node):
        nodes = owner.find_children("*", "", True, False)
        kind, texts = Kind.NODE_PATH, [str(owner.get_path_to(node)) for node in nodes if node.owner]
        texts += [f"%{node.name}" for node in nodes if node.unique_name_in_owner]
    elif function in ("load", "change_scene_to_file"):
        kind, texts = (
            Kind.FILE_PATH,
            list(_files(godot.EditorInterface.get_resource_filesystem().get_filesystem())),
        )
    elif "action" in function or function in ("get_axis", "get_vector"):
        texts = [action for action in engine.settings_under("input") if "." not in action]
    return [Suggestion(kind, f'"{text}"', f'"{text}"') for text in texts]


def _files(folder: godot.EditorFileSystemDirectory) -> Iterator[str]:
    yield from map(folder.get_file_path, range(folder.get_file_count()))
    for index in range(folder.get_subdir_count()):
        yield from _files(folder.get_subdir(index))


def _call_hint(cursor: Cursor) -> str:
    call = cursor.open_call()
    symbol = cursor.symbol_before(call[0]) if call else None
    if call is None or symbol is None or symbol.kind is not Kind.FUNCTION:
        return ""
    parameters = [
        f"{MARK}{parameter}{MARK}" if index == call[1] else str(parameter)
        for index, parameter in enumerate(symbol.parameters)
    ]
    return f"{symbol.name}({', '.join(parameters)})" + (symbol.annotation and f" -> {symbol.annotation}")
