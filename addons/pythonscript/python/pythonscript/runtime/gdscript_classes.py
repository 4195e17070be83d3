"""A GDScript's class, as Python imports it: by its path, or by its `class_name` from `godot.globals`."""

from functools import cache
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any

import godot
from pythonscript.runtime import paths


class GDScriptClass(type):
    """It stands for the script, which loads when first used: the script may need the importer in turn."""

    _path_: str

    @property
    def _script_(cls) -> Any:
        return _load(cls._path_)

    @property
    def _engine_class_(cls) -> str:
        return str(cls._script_.get_instance_base_type())

    def __call__(cls, *arguments: object) -> Any:
        return cls._script_.new(*arguments)

    def __instancecheck__(cls, value: object) -> bool:
        script = (
            value.get_script() if godot.is_instance_valid(value) and isinstance(value, godot.Object) else None
        )
        while script is not None and script is not cls._script_:
            script = script.get_base_script()
        return script is not None

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__") or (name[0] == name[-1] == "_"):
            raise AttributeError(name)
        return getattr(cls._script_, name)

    def __setattr__(cls, name: str, value: object) -> None:
        setattr(cls._script_, name, value)


def _refuse_subclass(cls: type) -> None:
    raise TypeError(f"{cls.__name__} cannot extend a GDScript class; hold one in a field or a child node")


@cache
def _load(path: str) -> Any:
    return godot.load(path)


@cache
def class_at(path: str) -> GDScriptClass:
    from pythonscript import gdscript  # Most games import no GDScript.

    name = gdscript.python_name(path, gdscript.read(godot.FileAccess.get_file_as_string(path)))
    names = {"_path_": path, "__module__": path, "__init_subclass__": classmethod(_refuse_subclass)}
    return GDScriptClass(name, (), names)


def named(name: str) -> GDScriptClass | None:
    for entry in godot.ProjectSettings.get_global_class_list():
        if entry["class"] == name and entry["path"].endswith(".gd"):
            return class_at(entry["path"])
    return None


class GDScriptLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        cls = class_at(paths.to_resource(module.__file__ or ""))
        vars(module)[cls.__name__] = cls
