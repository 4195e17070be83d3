"""Runs a module's new source in the old module, so that what refers to its classes and functions follows."""

import builtins
import linecache
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import EnumType
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType
from typing import Any

from pythonscript.runtime import importer
from pythonscript.runtime.script_class import ScriptClass

_KEPT = {"_script_class_", "_abc_impl"}


def rerun(file: str, source: str) -> None:
    """All or nothing: after an exception, the module and its classes are as they were."""
    code = importer.compile_source(source, file)
    linecache.cache.pop(file, None)
    names = vars(importer.modules[file])
    before = dict(names)
    classes = {
        value: dict(vars(value))
        for value in before.values()
        if isinstance(value, type) and value.__module__ == names["__name__"]
    }
    names.pop("_exposed_", None)
    try:
        with _updating_in_place(names, {cls.__qualname__: cls for cls in classes}):
            exec(code, names)
    except BaseException:
        names.clear()
        names.update(before)
        for cls, attributes in classes.items():
            _fill(cls, attributes)
        raise
    else:
        importer.sources[file] = source
        for name, old in before.items():
            if not name.startswith("__") and name != "_exposed_" and names[name] is not old:
                _follow(names, name, old)
    finally:
        _refresh_scripts()


def _follow(names: dict[str, Any], name: str, old: Any) -> None:
    new = names[name]
    own_functions = all(type(f) is FunctionType and f.__globals__ is names for f in (old, new))
    if own_functions and not old.__closure__ and not new.__closure__:
        # The old function may be connected to a signal, or held in a table.
        old.__code__, old.__defaults__, old.__kwdefaults__ = (
            new.__code__,
            new.__defaults__,
            new.__kwdefaults__,
        )
        names[name] = old
        return
    for file, module in importer.modules.items():
        for alias in _aliases(importer.sources[file], names["__name__"], name):
            if vars(module).get(alias) is old:
                vars(module)[alias] = new


def _aliases(source: str, module: str, name: str) -> list[str]:
    """The names under which `source` imports `name` from `module`."""
    import ast

    last = module.rpartition(".")[2]
    if last not in source:
        return []
    return [
        name if alias.name == "*" else alias.asname or name
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and (node.module or "").rpartition(".")[2] == last
        for alias in node.names
        if alias.name in (name, "*")
    ]


@contextmanager
def _updating_in_place(names: dict[str, Any], known: dict[str, type]) -> Iterator[None]:
    """Makes each class statement give the class that it gave last time, ahead of any decorator."""
    build: Callable[..., Any] = builtins.__build_class__

    def build_in_place(body: Any, *arguments: Any, **keywords: Any) -> Any:
        new = build(body, *arguments, **keywords)
        old = known.get(body.__qualname__) if body.__globals__ is names else None
        if old is None or not _same_shape(old, new):
            return new
        _fill(old, dict(vars(new)))
        for function in _functions(new):
            if "__class__" in function.__code__.co_freevars and function.__closure__:  # It calls super().
                function.__closure__[function.__code__.co_freevars.index("__class__")].cell_contents = old
        return old

    vars(builtins)["__build_class__"] = build_in_place
    try:
        yield
    finally:
        builtins.__build_class__ = build


def _same_shape(old: Any, new: Any) -> bool:
    if isinstance(old, EnumType) and isinstance(new, EnumType):
        members: list[Any] = [old, new]
        if len({repr(list(cls)) for cls in members}) > 1:
            return False
    alike = all(vars(old).get(name) == vars(new).get(name) for name in ("__slots__", "_fields"))
    return alike and old.__bases__ == new.__bases__


def _functions(cls: type) -> Iterator[FunctionType]:
    for value in vars(cls).values():
        parts = (
            (value.fget, value.fset) if isinstance(value, property) else (getattr(value, "__func__", value),)
        )
        for part in parts:
            while type(part) is FunctionType:
                yield part
                part = getattr(part, "__wrapped__", None)


def _fill(cls: type, attributes: dict[str, Any]) -> None:
    if isinstance(cls, EnumType):  # Live objects hold its members, so only the methods change.
        methods = (FunctionType, property, classmethod, staticmethod)
        attributes = dict(vars(cls)) | {
            name: value
            for name, value in attributes.items()
            if isinstance(value, methods) and name[-1] != "_"
        }
    for name in vars(cls).keys() - attributes.keys() - _KEPT:
        with suppress(AttributeError, TypeError):
            type.__delattr__(cls, name)
    for name, value in attributes.items():
        if name not in _KEPT and not isinstance(value, GetSetDescriptorType | MemberDescriptorType):
            type.__setattr__(cls, name, value)


def _refresh_scripts() -> None:
    """All of them, since any may inherit from a class that has just changed."""
    for module in list(importer.modules.values()):
        script_class = ScriptClass.of(getattr(module, "_exposed_", object))
        if script_class:
            script_class.refresh()
            for instance in list(script_class.instances.values()):
                script_class.add_missing_exports(instance)
