"""The tooltip of a name in the script editor, and where Ctrl+click on it leads."""

import re
from contextlib import suppress
from typing import Any

import godot
from pythonscript.editor import documentation
from pythonscript.editor.cursor import MARK, Cursor
from pythonscript.editor.symbols import source
from pythonscript.editor.symbols.model import Kind, Symbol

_Language = godot.ScriptLanguageExtension
_RESULTS = {
    Kind.CLASS: _Language.LOOKUP_RESULT_CLASS,
    Kind.FUNCTION: _Language.LOOKUP_RESULT_CLASS_METHOD,
    Kind.SIGNAL: _Language.LOOKUP_RESULT_CLASS_SIGNAL,
    Kind.MEMBER: _Language.LOOKUP_RESULT_CLASS_PROPERTY,
    Kind.ENUM: _Language.LOOKUP_RESULT_CLASS_ENUM,
    Kind.CONSTANT: _Language.LOOKUP_RESULT_CLASS_CONSTANT,
}


def look_up(marked: str, path: str) -> dict[str, Any]:
    symbol = None
    with suppress(RecursionError):
        symbol = _symbol_at(Cursor(re.sub(rf"{MARK}(\w*)", rf"\1{MARK}", marked), path))
    if symbol is None or not (symbol.page or symbol.path or symbol.doc):
        return {"result": godot.ERR_CANT_RESOLVE, "type": 0}
    on_page = symbol.page and symbol.kind in _RESULTS
    return {
        "result": godot.OK,
        "type": _RESULTS[symbol.kind] if on_page else _Language.LOOKUP_RESULT_LOCAL_VARIABLE,
        "class_name": symbol.page,
        "class_member": symbol.name,
        "description": documentation.to_bbcode(symbol.doc),
        "doc_type": documentation.help_type(symbol.annotation),
        "script": godot.load(symbol.path) if symbol.path not in ("", path) else None,
        "script_path": symbol.path,
        "location": symbol.line,
    }


def _symbol_at(cursor: Cursor) -> Symbol | None:
    if cursor.open_text:
        return None
    outer = cursor.scope.outer
    if re.search(r"\bdef +\w+$", cursor.line) and isinstance(outer, source.Class):
        own, inherited = outer.symbols.get(cursor.word), outer.inherited().get(cursor.word)
        return own if own and own.doc else inherited or own
    return cursor.symbol_before(len(cursor.before))
