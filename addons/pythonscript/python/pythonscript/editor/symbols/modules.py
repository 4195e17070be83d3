"""What importing a name gives."""

from functools import partial
from pathlib import Path

import godot
from pythonscript.editor import parsing
from pythonscript.editor.symbols import engine, library, source
from pythonscript.editor.symbols.model import Kind, Shape, Symbol
from pythonscript.runtime import paths
from pythonscript.runtime.imports import file_of


def parse(path: str, text: str) -> source.Module:
    return source.Module(path, text, source.Imports(shape_of, member))


def _saved(path: str) -> source.Module:
    return parse(path, parsing.read(path))


def shape_of(module: str) -> Shape | None:
    if module == "godot":
        return Shape(lambda: engine.module_members() | {"globals": _module("globals", "godot.globals")})
    if module == "godot.globals":
        return Shape(_autoloads)
    path = file_of(module)
    if not path and not _folder(module).is_dir():
        return library.module_shape(module)
    return Shape(lambda: submodules(module) | (_saved(path).members() if path else {}))


def member(module: str, name: str) -> Symbol | None:
    if module == "godot" and name != "globals":
        return engine.module_members().get(name)
    shape = shape_of(module)
    return shape.members().get(name) if shape else None


def submodules(package: str) -> dict[str, Symbol]:
    """The project's files and folders that can be imported from `package`; "" is the project's root."""
    entries = _folder(package).glob("*")
    names = {
        entry.stem for entry in entries if entry.suffix == ".py" or (entry.is_dir() and not entry.suffix)
    }
    return {
        name: _module(name, f"{package}.{name}".lstrip("."))
        for name in names
        if name.isidentifier() and not name.startswith("__")
    }


def _folder(package: str) -> Path:
    return Path(paths.root(), *package.split("."))


def _module(name: str, module: str) -> Symbol:
    return Symbol(name, Kind.CLASS, partial(shape_of, module))


def _autoloads() -> dict[str, Symbol]:
    return {
        name: Symbol(name, Kind.CLASS, partial(_autoload, name)) for name in engine.settings_under("autoload")
    }


def _autoload(name: str) -> Shape | None:
    path = godot.ResourceUID.ensure_path(godot.ProjectSettings.get_setting(f"autoload/{name}").lstrip("*"))
    if path.endswith(".py"):
        module = _saved(path)
        if script := parsing.exposed_class(module.tree):
            return module.members()[script.name].shape()
    return engine.shape_of("Node")
