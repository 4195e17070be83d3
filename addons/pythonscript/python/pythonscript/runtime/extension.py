"""Engine classes implemented in Python, such as the script language itself."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

import _godot
import godot
from pythonscript.runtime import api, classes

_registered: dict[str, tuple[object, ...]] = {}


class Extension:
    """Answers an engine class's virtual methods, which it defines under the engine's names."""

    extends: ClassVar[str]
    methods: ClassVar[tuple[str, ...]] = ()  # Further ones that GDScript may call.
    owner_id: int  # Set by the native side.

    @property
    def owner(self) -> Any:
        """The engine object that this answers for."""
        return godot.instance_from_id(self.owner_id)

    @classmethod
    def answer_with(cls, answers: type) -> None:
        """Takes on the virtual methods that another class defines. It must come before `register`."""
        for name, function in vars(answers).items():
            if not name.startswith("__"):
                setattr(cls, name, function)

    @classmethod
    def create(cls) -> tuple[Any, Self]:
        """A new engine object, and what answers for it."""
        owner = _godot.construct(cls.__name__)
        return owner, _godot.implementation_of(owner)


def _result_code(name: str) -> int:
    code = api.type_code(name)
    counted = code == api.TYPE_IDS["Object"] and issubclass(classes.engine_class(name), godot.RefCounted)
    return api.REFERENCE if counted else code


def _nothing(*_: object) -> None:
    """Leaves the empty value of the result's type."""


def register(cls: type[Extension], *, answer_all: bool = False) -> None:
    """With `answer_all`, the virtuals that `cls` leaves out give empty values rather than errors."""
    virtuals: dict[str, tuple[Callable[..., Any], tuple[int, ...], int]] = {}
    for name, _, returns, parameters, flags in api.unpack(api.CLASSES[cls.extends])["methods"]:
        function = getattr(cls, name, _nothing if answer_all else None)
        if "virtual" in flags and function:
            virtuals[name] = (
                function,
                tuple(api.type_code(row[1]) for row in parameters),
                _result_code(returns),
            )
    classes.declare(cls.__name__, cls.extends)
    _registered[cls.__name__] = _godot.register_class(cls.__name__, cls.extends, cls, virtuals)
    for name in cls.methods:
        _godot.register_method(cls.__name__, name, getattr(cls, name))


def unregister_all() -> None:
    while _registered:
        _godot.unregister_class(_registered.popitem()[0])


class PythonObject(Extension):
    """Carries a Python object through the engine, as a signal's argument for example."""

    extends = "RefCounted"


def box(content: object) -> object:
    return _godot.box(_registered[PythonObject.__name__], content)
