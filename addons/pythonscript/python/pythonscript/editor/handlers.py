"""Writing the method that a signal is connected to."""

import ast
import re
from typing import NamedTuple

from pythonscript.editor import parsing
from pythonscript.editor.symbols.engine import annotation_for
from pythonscript.runtime import api


class Edit(NamedTuple):
    """Replaces the lines from `start` up to `stop`, counted from 0."""

    start: int
    stop: int
    lines: list[str]


def find(name: str, source: str) -> int:
    """The line of the script's method, or -1."""
    script = parsing.exposed_class(parsing.parse_leniently(source))
    methods = (node for node in script.body if isinstance(node, parsing.Function)) if script else ()
    return next((method.lineno for method in methods if method.name == name), -1)


def write(name: str, arguments: list[str]) -> str:
    """Each argument is `name: EngineType`."""
    parameters = ["self"]
    for argument in arguments:
        parameter, _, kind = argument.partition(":")
        parameters.append(f"{api.python_name(parameter.strip())}: {annotation_for(kind.strip())}")
    return f"    def {name}({', '.join(parameters)}) -> None:\n        pass\n"


def place(handler: str, source: str) -> list[Edit]:
    """Puts a handler at the end of the script's class, then imports the types that it names."""
    tree = parsing.parse_leniently(source)
    script = parsing.exposed_class(tree)
    lines = source.split("\n")
    end = (script and script.end_lineno) or len(lines)
    indent = (parsing.indent_of(lines[script.body[0].lineno - 1]) if script else "") or "    "
    method = [line.replace("    ", indent) for line in handler.rstrip().split("\n")]
    return [Edit(end, end, ["", *method]), *imports_for(handler, tree, lines)]


def imports_for(header: str, tree: ast.Module, lines: list[str]) -> list[Edit]:
    """Imports the engine's types that a method's parameters name."""
    named = {
        word for kind in re.findall(r"(?::|->) ([\w\[\], ]+)", header) for word in re.findall(r"\w+", kind)
    }
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    bound = {alias.asname or alias.name for node in imports for alias in node.names}
    bound.update(node.name for node in tree.body if isinstance(node, ast.ClassDef))
    missing = {name for name in named - bound if name in api.CLASSES or name in api.VALUES}
    existing = next((n for n in imports if isinstance(n, ast.ImportFrom) and n.module == "godot"), None)
    if not missing or (existing and existing.names[0].name == "*"):
        return []
    if existing:
        start, stop = existing.lineno - 1, existing.end_lineno or existing.lineno
        if not re.search("[#;]", "".join(lines[start:stop])):  # Rewriting would lose what shares its lines.
            return [Edit(start, stop, _import_lines(missing | set(map(ast.unparse, existing.names))))]
    after = max((node.end_lineno or 0 for node in ([existing] if existing else imports)), default=0)
    return [Edit(after, after, _import_lines(missing))]


def _import_lines(names: set[str]) -> list[str]:
    ordered = sorted(names, key=lambda name: (not name.isupper(), not name[0].isupper(), name.lower()))
    line = f"from godot import {', '.join(ordered)}"
    return [line] if len(line) <= 100 else ["from godot import (", *(f"    {name}," for name in ordered), ")"]
