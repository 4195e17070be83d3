"""Give `godot.globals` the autoloads of project.godot, and the GDScript classes that have a name."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from mypy.nodes import GDEF, SymbolTableNode, TypeInfo, Var
from mypy.options import Options
from mypy.plugin import DynamicClassDefContext
from mypy.semanal import SemanticAnalyzer
from mypy.types import AnyType, Instance, Type, TypeOfAny

from pythonscript.stubs.project import FOLDER, ProjectScripts


class Globals(NamedTuple):
    """Each name, with the full name of its class if that is known."""

    autoloads: dict[str, str | None]
    classes: dict[str, str | None]


_SECTION = re.compile(r"^\[autoload\][^\n]*$(.*?)(?=^\[|\Z)", re.MULTILINE | re.DOTALL)
_ENTRY = re.compile(r'^[ \t]*"?(\w+)"?[ \t]*=[ \t]*"\*?([^"]*)"', re.MULTILINE)


def find(options: Options) -> Globals:
    folders = [*map(Path, options.mypy_path), Path(options.config_file or ".").parent, Path()]
    project = next((folder for folder in folders if (folder / "project.godot").is_file()), None)
    if project is None:
        return Globals({}, {})
    settings = (project / "project.godot").read_text(encoding="utf-8-sig", errors="replace")
    entries = _ENTRY.findall("\n".join(_SECTION.findall(settings)))
    scripts = ProjectScripts(project)
    stubs = next((folder for folder in folders if folder.name == FOLDER), None)
    if stubs:
        scripts.write(stubs)

    def class_of(script: Path | None) -> str | None:
        if script and stubs and script.is_relative_to(project) and script.suffix == ".gd":
            return scripts.class_of(script.relative_to(project).as_posix())
        return _exposed_class(project, script)

    return Globals(
        {name: class_of(_script(project, target)) for name, target in entries},
        {name: class_of(project / path) for name, path in scripts.named.items()},
    )


def _script(project: Path, target: str) -> Path | None:
    if not target.startswith("uid://"):
        return project / target.removeprefix("res://")
    sidecars = (uid for uid in project.rglob("*.uid") if uid.stem.endswith((".py", ".gd")))
    return next(
        (uid.with_suffix("") for uid in sidecars if uid.read_bytes().strip() == target.encode()), None
    )


def _exposed_class(project: Path, script: Path | None) -> str | None:
    if script is None or script.suffix != ".py":
        return None
    try:
        tree = ast.parse(script.read_bytes())
    except (OSError, SyntaxError, ValueError):
        return None  # Checking that file reports the fault, with its line.
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and any("exposed" in ast.unparse(d) for d in node.decorator_list):
            return ".".join([*script.relative_to(project).with_suffix("").parts, node.name])
    return None


def declare(found: Globals, ctx: DynamicClassDefContext) -> None:
    assert isinstance(ctx.api, SemanticAnalyzer)
    names = ctx.api.globals
    names.pop("__getattr__", None)
    for name, class_name in (found.classes | found.autoloads).items():
        symbol = ctx.api.lookup_fully_qualified_or_none(class_name) if class_name else None
        declared: Type = AnyType(TypeOfAny.explicit)
        if symbol is not None and isinstance(symbol.node, TypeInfo):
            if name not in found.autoloads:
                ctx.api.add_symbol_table_node(name, SymbolTableNode(GDEF, symbol.node))
                continue
            declared = Instance(symbol.node, [])
        elif class_name and not ctx.api.final_iteration:
            ctx.api.mark_incomplete(name, ctx.call)  # The autoload itself imports godot.globals.
            continue
        if name not in names or not isinstance(names[name].node, Var):
            variable = Var(name, declared)
            variable._fullname = ctx.api.qualified_name(name)
            ctx.api.add_symbol_table_node(name, SymbolTableNode(GDEF, variable))
