"""Between res:// paths, files and module names."""

import os
from functools import cache

import godot

_ADDON = os.path.join("addons", "pythonscript", "python")


@cache
def root() -> str:
    return os.path.abspath(godot.ProjectSettings.globalize_path("res://"))


def in_project(file: str) -> bool:
    """Whether this is the project's own code, rather than the addon's or that of an environment inside it."""
    if not (file + os.sep).startswith(root() + os.sep):
        return False
    inside = file[len(root()) + 1 :]
    return not inside.startswith((".", _ADDON)) and "site-packages" not in inside


def to_file(path: str) -> str:
    return os.path.abspath(godot.ProjectSettings.globalize_path(path))


def to_resource(file: str) -> str:
    inside = file.removeprefix(root() + os.sep)
    return file if inside == file else "res://" + inside.replace(os.sep, "/")


def module_name(path: str) -> str:
    return path.removeprefix("res://").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
