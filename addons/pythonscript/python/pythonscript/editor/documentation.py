"""Docstrings as the editor's help pages, from which it also takes its tooltips."""

import ast
import re
from typing import Any

from pythonscript.editor import parsing
from pythonscript.editor.symbols import modules
from pythonscript.editor.symbols.model import Kind, Symbol, page_of

_SECTIONS = {
    Kind.FUNCTION: "methods",
    Kind.SIGNAL: "signals",
    Kind.MEMBER: "properties",
    Kind.CONSTANT: "constants",
}


def pages(path: str, source: str, inherits: str) -> list[dict[str, Any]]:
    """One for each plain class, and last, where the engine expects it, the one for the file's script."""
    module = modules.parse(path, source)
    script = parsing.exposed_class(module.tree)
    symbols = list(module.members().values())
    found = []
    for symbol in list(symbols):
        if symbol.kind is Kind.CLASS and symbol.path == path and (shape := symbol.shape()):
            if symbol.page == page_of(path):
                symbols += shape.members().values()
            else:
                found.append(_page(symbol.page, path, symbol.doc, "", list(shape.members().values())))
    about = (script and ast.get_docstring(script)) or ast.get_docstring(module.tree) or ""
    return [*found, _page(page_of(path), path, about, inherits, symbols)]


def _page(name: str, path: str, about: str, inherits: str, symbols: list[Symbol]) -> dict[str, Any]:
    brief, _, rest = to_bbcode(about).partition("\n")
    sections: dict[str, list[dict[str, Any]]] = {section: [] for section in _SECTIONS.values()}
    for symbol in symbols:
        if symbol.page == name and symbol.kind in _SECTIONS:
            sections[_SECTIONS[symbol.kind]].append(_entry(symbol))
    return {
        "name": name,
        "inherits": inherits,
        "brief_description": brief,
        "description": rest,
        "is_script_doc": True,
        "script_path": path,
        **sections,
    }


def _entry(symbol: Symbol) -> dict[str, Any]:
    return {
        "name": symbol.name,
        "description": to_bbcode(symbol.doc),
        "type": help_type(symbol.annotation),
        "return_type": help_type(symbol.annotation),
        "value": symbol.default,
        "is_value_valid": True,
        "default_value": symbol.default,
        "arguments": [
            {
                "name": parameter.name,
                "type": help_type(parameter.annotation),
                "default_value": parameter.default,
            }
            for parameter in symbol.parameters
        ],
    }


def help_type(annotation: str) -> str:
    """The help pages link a type to its own page, and know only the engine's names."""
    bare = annotation.removesuffix(" | None").partition("[")[0]
    return {"": "Variant", "None": "void", "str": "String", "list": "Array", "dict": "Dictionary"}.get(
        bare, bare
    )


def to_bbcode(docstring: str) -> str:
    """A line for each paragraph. Brackets stay text, and `this` is code."""
    text = "\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", docstring))
    return re.sub(r"`+([^`\n]+)`+|\[", lambda match: f"[code]{match[1]}[/code]" if match[1] else "[lb]", text)
