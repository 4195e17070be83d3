"""A script's `class_name`, which the editor asks of every file that it scans. Nothing is run."""

import ast
from typing import Any

from pythonscript.editor import parsing
from pythonscript.runtime import api, imports


def describe(path: str) -> dict[str, Any]:
    source = parsing.read(path)
    tree = parsing.parse_leniently(source if "class_name" in source else "")
    options = _options(tree)
    if not isinstance(options.get("class_name"), str):
        return {}
    return {
        "name": options["class_name"],
        "base_type": _base(tree, path, {path}),
        "icon_path": str(options.get("icon", "")),
        "is_tool": bool(options.get("tool")),
        "is_abstract": False,
    }


def _options(tree: ast.Module) -> dict[str | None, object]:
    """The literals that `@exposed(...)` is given."""
    script = parsing.exposed_class(tree)
    calls = [node for node in script.decorator_list if isinstance(node, ast.Call)] if script else []
    return {
        option.arg: option.value.value
        for call in calls
        if parsing.called_name(call) == "exposed"
        for option in call.keywords
        if isinstance(option.value, ast.Constant)
    }


def _base(tree: ast.Module, path: str, seen: set[str]) -> str:
    """The nearest base that has a name: another script's, or the engine's."""
    script = parsing.exposed_class(tree)
    for base in script.bases if script else ():
        module, _, name = _full_name(base, tree, path).rpartition(".")
        file = imports.file_of(module) if module else None
        if file and file not in seen:
            other = parsing.parse_leniently(parsing.read(file))
            if found := _options(other).get("class_name") or _base(other, file, seen | {file}):
                return str(found)
        elif name in api.CLASSES:
            return name
    return ""


def _full_name(node: ast.expr, tree: ast.Module, path: str) -> str:
    first, dot, rest = ast.unparse(node).partition(".")
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                if (alias.asname or alias.name) == first:
                    module = (
                        imports.absolute_module(statement.module, statement.level, path)
                        if isinstance(statement, ast.ImportFrom)
                        else ""
                    )
                    return f"{module}.{alias.name}{dot}{rest}".lstrip(".")
    return first + dot + rest
