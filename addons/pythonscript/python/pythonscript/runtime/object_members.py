"""What engine objects can do in Python beyond the methods in the dump."""

from collections.abc import Callable
from typing import Any

import _godot
import godot
from pythonscript.runtime import freeing
from pythonscript.runtime.dynamic_calls import DynamicMethod
from pythonscript.runtime.tasks import completion_of

_MISSING = object()


def _create(cls: Any, *arguments: object, **named: object) -> Any:
    if "_script_class_" in vars(cls):
        return cls._script_class_.create()
    if "_engine_class_" not in vars(cls):
        raise TypeError(f"{cls.__name__} extends an engine class, so it needs @exposed and a file of its own")
    if arguments or named:
        raise TypeError(f"{cls.__name__}() takes no arguments")
    if not cls._instantiable_:
        raise TypeError(f"{cls.__name__} is abstract: the engine does not let scripts create one")
    return _godot.construct(cls._engine_class_)


class _New:
    """`Node.new()` creates a node, and `script.new()` an instance of that script."""

    def __get__(self, target: Any, cls: type) -> Callable[..., object]:
        if isinstance(target, godot.Script):
            return lambda *arguments: target.call("new", *arguments)
        return cls


class SignalSlot(_godot.SignalSlot):
    """A signal of a class, the engine's or a script's."""

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self.refusal = f"{name!r} is a signal of {owner.__name__}; give the field another name"

    def __set__(self, target: object, value: object) -> None:
        raise AttributeError(self.refusal)


def _repr(target: Any) -> str:
    if not _godot.is_alive(target):
        return f"<freed {type(target).__name__}>"
    name = f"{target.get_name()}:" if isinstance(target, godot.Node) and target.get_name() else ""
    return f"{name}<{type(target).__name__}#{target.get_instance_id()}>"


def _refuse_copy(target: object, _protocol: object = None) -> None:
    raise TypeError(
        f"a {type(target).__name__} cannot be copied or pickled; nodes and resources have duplicate()"
    )


async def _call_async(target: Any, method: str, *arguments: object) -> Any:
    """Calls a method that may suspend, and gives its result once it has finished."""
    result = target.call(method, *arguments)
    completion = completion_of(result)
    return result if completion is None else await completion


def _node_finders(find: _godot.Method) -> dict[str, Callable[..., object]]:
    def get_node_or_null(node: Any, path: object, kind: type | None = None) -> object:
        found = find(node, path)
        if found is None or kind is None or getattr(kind, "_is_protocol", False) or isinstance(found, kind):
            return found
        raise TypeError(f'the node "{path}" is a {type(found).__name__}, not a {kind.__name__}')

    def get_node(node: Any, path: object, kind: type | None = None) -> object:
        found = get_node_or_null(node, path, kind)
        if found is None:
            raise LookupError(f'{node.get_name() or type(node).__name__} has no node "{path}"')
        return found

    return {"get_node": get_node, "get_node_or_null": get_node_or_null}


def _setter(engine_set: _godot.Method) -> Callable[..., None]:
    def set_(target: Any, property: str, value: object) -> None:
        # The engine's own would leave a typed Array or Dictionary as it was, and say nothing.
        if not (isinstance(value, list | tuple | dict) and _godot.set_member(target, str(property), value)):
            engine_set(target, property, value)

    return set_


def _children_lister(list_all: _godot.Method) -> Callable[..., object]:
    def get_children(node: Any, kind: Any = False, /, include_internal: bool = False) -> object:
        """Given a class, only the children of that class."""
        if not isinstance(kind, type):
            return list_all(node, kind or include_internal)
        return [child for child in list_all(node, include_internal) if isinstance(child, kind)]

    return get_children


def _instantiator(create: _godot.Method) -> Callable[..., object]:
    def instantiate(scene: Any, kind: Any = 0, /, edit_state: int = 0) -> object:
        """Given a class, checks that the scene's root is one."""
        if not isinstance(kind, type):
            return create(scene, kind or edit_state)
        root = create(scene, edit_state)
        if getattr(kind, "_is_protocol", False) or isinstance(root, kind):
            return root
        found = type(root).__name__
        if root is not None:
            root.free()
        raise TypeError(
            f"the root of {scene.resource_path or 'the scene'} is a {found}, not a {kind.__name__}"
        )

    return instantiate


def extend(cls: Any) -> None:
    members: dict[str, object] = {}
    if cls.__name__ == "Object":
        members = {
            "__new__": staticmethod(_create),
            "__repr__": _repr,
            "__reduce_ex__": _refuse_copy,
            "new": _New(),
            "free": freeing.free,
            "call_async": _call_async,
            "set": _setter(cls.set),
        }
    elif cls.__name__ == "Node":
        members = {**_node_finders(cls.get_node_or_null), "get_children": _children_lister(cls.get_children)}
    elif cls.__name__ == "PackedScene":
        members = {"instantiate": _instantiator(cls.instantiate)}
    elif cls.__name__ == "GDScript":
        members = {"new": _New()}
    for name, member in members.items():
        setattr(cls, name, member)


def get_dynamic(target: Any, name: str) -> object:
    value = _MISSING if name.startswith("__") else _godot.get_member(target, name, _MISSING)
    if value is _MISSING:
        raise AttributeError(
            f"{type(target).__name__!r} object has no attribute {name!r}", name=name, obj=target
        )
    return DynamicMethod(target, name) if type(value) is godot.Callable and target.has_method(name) else value


def set_dynamic(target: object, name: str, value: object) -> None:
    if _godot.set_member(target, name, value):
        return
    current = get_dynamic(target, name)
    raise TypeError(
        f"{type(target).__name__}.{name} holds a {type(current).__name__}, "
        f"and cannot be set to a {type(value).__name__}"
    )


def become(target: object, cls: type) -> None:
    """Changes an object's Python class, as it gains or loses a script."""
    vars(object)["__class__"].__set__(target, cls)
