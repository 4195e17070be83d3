"""What the engine can see of an exposed class."""

from collections.abc import Callable
from types import FunctionType
from typing import Any
from weakref import WeakValueDictionary

import _godot
from pythonscript.runtime import classes
from pythonscript.runtime.declarations import Export, SignalDeclaration
from pythonscript.runtime.descriptions import EXPORTED, Description, describe

_BOOKKEEPING = {"_exports_", "_script_class_", "_is_protocol", "_is_runtime_protocol", "_abc_impl"}

MethodDescription = tuple[str, Description, list[Description]]


class ScriptClass:
    def __init__(self, cls: type) -> None:
        self.cls = cls
        self.tool = False
        # The native side holds these two, so a reload refills them in place.
        self.methods: dict[str, Callable[..., Any]] = {}
        self.members: set[str] = set()
        self.exports: dict[str, Export] = {}
        self.exported_fields: dict[str, Export] = {}
        self.signals: dict[str, SignalDeclaration] = {}
        self.instances: WeakValueDictionary[int, Any] = WeakValueDictionary()
        self._variants: dict[type, type] = {}

    @staticmethod
    def of(cls: type) -> "ScriptClass | None":
        """None unless this very class is exposed."""
        return vars(cls).get("_script_class_")

    @staticmethod
    def describe(cls: Any, *, tool: bool) -> None:
        script_class = ScriptClass.of(cls) or ScriptClass(cls)
        script_class.tool = tool
        cls._script_class_ = script_class
        script_class.refresh()

    @property
    def engine_base(self) -> type:
        return classes.engine_base(self.cls)

    def refresh(self) -> None:
        """Reads the class again, as it is now."""
        _godot.use_plain_attributes(self.cls)
        attributes: dict[str, Any] = {}
        fields: dict[str, Export] = {}
        annotated: set[str] = set()
        for base in reversed(self.cls.__mro__[:-1]):
            if not classes.is_engine_class(base):
                attributes |= vars(base)
                fields |= vars(base).get("_exports_", {})
                annotated.update(getattr(base, "__annotations__", ()))
        for name in fields:
            if hasattr(getattr(self.engine_base, name, None), "__set__"):
                raise TypeError(
                    f"cannot export {name!r}: {self.engine_base.__name__} has a property of that name"
                )
        visible = {
            name: value
            for name, value in attributes.items()
            if not name.startswith("__") and name not in _BOOKKEEPING
        }
        properties = {
            name: getattr(value.fget, "_export_")  # noqa: B009
            for name, value in visible.items()
            if isinstance(value, property) and hasattr(value.fget, "_export_")
        }
        self.exported_fields = {name: export for name, export in fields.items() if name not in properties}
        self.exports = dict(sorted((fields | properties).items(), key=lambda item: item[1].order))
        self.signals = {
            name: value for name, value in visible.items() if isinstance(value, SignalDeclaration)
        }
        self.members.clear()
        self.members.update(visible, fields, annotated)
        self.methods.clear()
        for name, value in visible.items():
            if isinstance(value, staticmethod | classmethod):
                self.methods[name] = _without_instance(getattr(self.cls, name))
            elif isinstance(value, FunctionType):
                self.methods[name] = value

    def class_for(self, native: type) -> type:
        """A script for Node2D may be put on a Sprite2D, which must stay a Sprite2D as well."""
        if native is self.engine_base:
            return self.cls
        if native not in self._variants:
            names = {"__module__": self.cls.__module__, "__slots__": ()}
            self._variants[native] = type(self.cls.__name__, (self.cls, native), names)
            _godot.use_plain_attributes(self._variants[native])
        return self._variants[native]

    def describe_exports(self) -> list[Description]:
        return [export.description.named(name, EXPORTED) for name, export in self.exports.items()]

    def describe_signals(self) -> list[MethodDescription]:
        return [
            (name, Description(), [describe(kind).named(key) for key, kind in signal.parameters.items()])
            for name, signal in self.signals.items()
        ]

    def describe_method(self, name: str) -> MethodDescription:
        method = self.methods[name]
        function = method
        while hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        code, annotations = function.__code__, function.__annotations__
        is_static = isinstance(getattr(method, "__wrapped__", None), FunctionType) and hasattr(
            method, "is_static"
        )
        names = code.co_varnames[not is_static : code.co_argcount]
        parameters = [describe(annotations.get(key)).named(key) for key in names]
        result = annotations.get("return", object)
        return name, Description() if result is None else describe(result).named(""), parameters


def _without_instance(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(_: object, *arguments: object) -> Any:
        return function(*arguments)

    vars(call).update(__wrapped__=function, is_static=True)
    return call
