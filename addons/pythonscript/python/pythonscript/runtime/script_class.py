"""What the engine can see of an exposed class."""

import sys
from collections.abc import Callable
from types import FunctionType
from typing import Any, ClassVar
from weakref import WeakValueDictionary

import _godot
import godot
from pythonscript import inspector
from pythonscript.runtime import api, classes, object_members, paths, promises, statics
from pythonscript.runtime.declarations import Export, OnReady, SignalDeclaration, ToolButton
from pythonscript.runtime.descriptions import (
    EXPORTED,
    SCRIPT_VARIABLE,
    Description,
    MethodDescription,
    constant,
    describe,
    describe_exactly,
    describe_function,
)

_BOOKKEEPING = {"_exports_", "_script_class_", "_is_protocol", "_is_runtime_protocol", "_abc_impl"}


class ScriptClass:
    language: ClassVar[Any] = None  # The engine's object for PythonLanguage.

    def __init__(self, cls: type) -> None:
        self.cls = cls
        self.tool = False
        self.class_name = ""
        self.icon = ""
        self.resource: Any = None  # The Script, once it has been needed.
        # The native side holds these three, so a reload changes them in place.
        self.methods: dict[str, Callable[..., Any]] = {}
        self.members: set[str] = set()
        self.promises: dict[str, promises.Promise] = {}
        for base in filter(None, map(ScriptClass.of, reversed(cls.__mro__[1:]))):
            self.promises |= base.promises
        self.exports: dict[str, Export] = {}
        self.exported_fields: dict[str, Export] = {}
        self.signals: dict[str, SignalDeclaration] = {}
        self.buttons: dict[str, ToolButton] = {}
        self.rpc_config: dict[str, object] = {}
        self.class_variables: set[str] = set()
        self.instances: WeakValueDictionary[int, Any] = WeakValueDictionary()
        self._variants: dict[type, type] = {}

    @staticmethod
    def of(cls: type) -> "ScriptClass | None":
        """None unless this very class is exposed."""
        return vars(cls).get("_script_class_")

    @staticmethod
    def describe(cls: Any, *, tool: bool, class_name: str, icon: str) -> None:
        script_class = ScriptClass.of(cls) or ScriptClass(cls)
        script_class.tool, script_class.class_name, script_class.icon = tool, class_name, icon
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
        visible = {
            name: value
            for name, value in attributes.items()
            if not name.startswith("__") and name not in _BOOKKEEPING
        }
        self.class_variables = {name for name, value in visible.items() if not hasattr(value, "__get__")}
        for name in [*fields, *self.class_variables]:
            hidden = getattr(self.engine_base, name, None)
            if isinstance(hidden, object_members.SignalSlot):
                raise TypeError(hidden.refusal)
            if name in fields and hasattr(hidden, "__set__"):
                raise TypeError(
                    f"cannot export {name!r}: {self.engine_base.__name__} has a property of that name"
                )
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
                statics.offer(name)
            elif isinstance(value, FunctionType):
                self.methods[name] = value
        self._read_decorators()
        if onready := {name: value for name, value in visible.items() if isinstance(value, OnReady)}:
            if not issubclass(self.cls, godot.Node):
                raise TypeError(f"onready() is for nodes, and {self.cls.__name__} is not one")
            self.methods["_ready"] = _finding_nodes_first(onready, self.methods.get("_ready", _ready))

    def _read_decorators(self) -> None:
        """An override keeps those of the method that it replaces, as in GDScript."""
        functions = [item for base in reversed(self.cls.__mro__) for item in _own_functions(base)]
        self.rpc_config = {name: f._rpc_ for name, f in functions if hasattr(f, "_rpc_")}
        self.buttons = {name: f._tool_button_ for name, f in functions if hasattr(f, "_tool_button_")}
        if not self.tool and any(hasattr(f, "_tool_button_") for _, f in _own_functions(self.cls)):
            raise TypeError(f"a tool button needs @exposed(tool=True) on {self.cls.__name__}")

    def script(self) -> Any:
        if self.resource is None:
            self.resource = godot.load(paths.to_resource(sys.modules[self.cls.__module__].__file__ or ""))
        return self.resource

    def create(self) -> object:
        """What calling the class creates. Python runs `__init__` next."""
        script = self.script()
        target = _godot.construct(self.engine_base.__name__)
        self.attach(target, script)
        return target

    def attach(self, target: Any, script: object) -> int:
        """Turns `target` into an instance, short of running `__init__`. Returns the engine's handle."""
        address = _godot.attach(target, script, self.language, self.methods, self.members, self.promises)
        object_members.become(target, self._class_for(type(target)))
        self.instances[id(target)] = target
        self.add_missing_exports(target)
        return address

    def add_missing_exports(self, target: Any) -> None:
        for name, export in self.exported_fields.items():
            vars(target).setdefault(name, export.fresh_default())

    def _class_for(self, native: type) -> type:
        """A script for Node2D may be put on a Sprite2D, which must stay a Sprite2D as well."""
        if native is self.engine_base:
            return self.cls
        if native not in self._variants:
            names = {"__module__": self.cls.__module__, "__slots__": ()}
            self._variants[native] = type(self.cls.__name__, (self.cls, native), names)
            _godot.use_plain_attributes(self._variants[native])
        return self._variants[native]

    def describe_exports(self) -> list[Description]:
        """With the tool buttons among them, and a heading wherever the group changes."""
        shown: dict[str, Export | ToolButton] = {**self.exports, **(self.buttons if self.tool else {})}
        described: list[Description] = []
        group = ""
        for name, item in sorted(shown.items(), key=lambda pair: pair[1].order):
            for level, title in inspector.headings(group, item.group):
                described.append(Description(name=title, usage=constant(f"USAGE_{level.upper()}")))
            group = item.group
            if isinstance(item, Export):
                described.append(item.description.named(name, EXPORTED))
            else:
                hint, usage = constant("HINT_TOOL_BUTTON"), constant("USAGE_EDITOR")
                described.append(
                    Description(api.TYPE_IDS["Callable"], name, "", hint, item.hint_string, usage)
                )
        return described

    def describe_class_variables(self) -> list[Description]:
        """Constants too: GDScript takes what `_get_constants` lists for types, and not for values."""
        return [
            describe(type(getattr(self.cls, name)) if name.isupper() else object).named(name, SCRIPT_VARIABLE)
            for name in sorted(self.class_variables - self.exports.keys())
        ]

    def describe_fields(self) -> list[Description]:
        """As GDScript is to see them."""
        exported = [
            each._replace(class_name=describe_exactly(self.exports[each.name].kind).class_name)
            if each.name in self.exports and each.class_name
            else each
            for each in self.describe_exports()
        ]
        return exported + self._describe_plain_fields()

    def _describe_plain_fields(self) -> list[Description]:
        """Those that are not exported, of a class that GDScript can name, where the type is plain to see."""
        named = [base for base in self.cls.__mro__ if getattr(ScriptClass.of(base), "class_name", "")]
        if not named:
            return []
        from pythonscript.runtime import field_types  # It imports `ast`, which most games do without.

        kinds: dict[str, Any] = {}
        for base in self.cls.__mro__:  # A base's declaration comes first, so it overwrites.
            if base is not object and not classes.is_engine_class(base):
                kinds |= field_types.declared_in(base)
        taken = {*self.exports, *self.class_variables, *self.methods, *dir(self.engine_base)}
        described = (
            describe_exactly(kinds[name]).named(name, SCRIPT_VARIABLE) for name in kinds if name not in taken
        )
        return [each for each in described if each.type != api.ANY]

    def describe_signals(self) -> list[MethodDescription]:
        return [
            MethodDescription(
                name, Description(), [describe(kind).named(key) for key, kind in signal.parameters.items()]
            )
            for name, signal in self.signals.items()
        ]

    def has_method(self, name: str) -> bool:
        """GDScript checks the arguments of `new()` against `_init`."""
        return name in self.methods or (name == "_init" and self._initializer() is not None)

    def _initializer(self) -> FunctionType | None:
        """`__init__`, if it takes arguments."""
        function = getattr(self.cls, "__init__")  # noqa: B009
        has_parameters = (
            isinstance(function, FunctionType) and describe_function("", function, is_static=False).parameters
        )
        return function if has_parameters else None

    def describe_method(self, name: str) -> MethodDescription:
        if name not in self.methods:
            made = describe_function(name, self._initializer(), is_static=False)
            result = Description(api.TYPE_IDS["Object"], class_name=self.known_as())
            return made._replace(result=result, flags=made.flags | api.CONSTANTS["METHOD_FLAG_STATIC"])
        return describe_function(name, self.methods[name], is_static=self.is_static(name))

    def known_as(self) -> str:
        """The editor registers a `class_name`, and may not have seen this one yet."""
        names = (entry["class"] for entry in godot.ProjectSettings.get_global_class_list())
        return self.class_name if self.class_name in names else self.engine_base.__name__

    def is_static(self, name: str) -> bool:
        return hasattr(self.methods.get(name), "is_static")


def _own_functions(cls: type) -> list[tuple[str, Any]]:
    own = {} if classes.is_engine_class(cls) else vars(cls)
    return [(name, value) for name, value in own.items() if isinstance(value, FunctionType)]


def _ready(self: object) -> None:
    """For a class that has `onready` fields and no `_ready` of its own."""


def _finding_nodes_first(fields: dict[str, OnReady], ready: Callable[..., Any]) -> Callable[..., Any]:
    def call(node: Any) -> Any:
        for name, field in fields.items():
            vars(node)[name] = field.find(node)
        return ready(node)

    vars(call).update(__wrapped__=ready)
    return call


def _without_instance(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(_: object, *arguments: object) -> Any:
        return function(*arguments)

    vars(call).update(__wrapped__=function, is_static=True)
    return call


def exposed(cls: Any = None, /, *, tool: bool = False, class_name: str = "", icon: str = "") -> Any:
    """Makes a class its file's script. `class_name` makes it known to the editor and to GDScript."""
    if cls is None:
        return lambda decorated: exposed(decorated, tool=tool, class_name=class_name, icon=icon)
    if not isinstance(cls, type) or not issubclass(cls, _godot.EngineObject):
        raise TypeError(f"@exposed needs a class that extends an engine class such as Node, not {cls!r}")
    names = vars(sys.modules[cls.__module__])
    other = names.get("_exposed_")
    if other is not None and other.__name__ != cls.__name__:
        raise TypeError(f"a file can have only one @exposed class, and this one has {other.__name__} already")
    if class_name and (
        not class_name.isidentifier() or class_name in api.CLASSES or class_name in api.TYPE_IDS
    ):
        raise ValueError(f"class_name={class_name!r} must be one word, and not the name of an engine class")
    ScriptClass.describe(cls, tool=tool, class_name=class_name, icon=icon)
    names["_exposed_"] = cls
    return cls
