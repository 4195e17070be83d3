"""What `godot.globals` offers: the autoloads, and the GDScript classes that have a name."""

from typing import Any

import godot
from pythonscript.runtime import gdscript_classes, importer

_nodes: dict[str, object] = {}
_awaited: dict[str, "Awaited"] = {}


class Awaited:
    """Stands for an autoload that a script imported before the engine had created it."""

    __slots__ = ("_autoload_",)

    def __init__(self, name: str) -> None:
        object.__setattr__(self, "_autoload_", name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(resolve(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(resolve(self), name, value)


def resolve(awaited: Awaited) -> object:
    name = awaited._autoload_
    if name not in _nodes:
        raise RuntimeError(f"the autoload {name} does not exist yet; use it from _ready on")
    return _nodes[name]


def look_up(name: str) -> object:
    if name in _nodes:
        return _nodes[name]
    if not name.startswith("__") and godot.ProjectSettings.has_setting(f"autoload/{name}"):
        return _awaited.setdefault(name, Awaited(name))
    if cls := gdscript_classes.named(name):
        return cls
    raise AttributeError(f"the project has no autoload or GDScript class named {name!r}")


def add(name: str, node: object) -> None:
    if node is None:  # The engine announces each name before it creates the node.
        return
    _nodes[name] = node
    if name in _awaited:
        importer.rebind(_awaited.pop(name), node)


def remove(name: str) -> None:
    _nodes.pop(name, None)
