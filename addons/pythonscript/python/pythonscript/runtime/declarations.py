"""What a script declares: `export` and `signal`."""

from itertools import count
from typing import Any

from pythonscript.runtime import descriptions, object_members

_NO_DEFAULT: Any = object()
_order = count()


class Export:
    """A field, or with `@export(...)` a property, that the inspector shows and scenes store."""

    def __init__(self, type: Any, default: Any = _NO_DEFAULT, hint: int = 0, hint_string: str = "") -> None:
        self.kind = type
        self.order = next(_order)
        self.description = descriptions.describe_export(type, hint, hint_string)
        self.default = descriptions.empty_value(type) if default is _NO_DEFAULT else self.coerce(default)

    def __set_name__(self, owner: Any, name: str) -> None:
        # The value lives in each instance. With nothing left on the class, CPython reads it at full speed.
        delattr(owner, name)
        owner._exports_ = vars(owner).get("_exports_", {}) | {name: self}

    def __call__(self, accessor: Any) -> property:
        made = accessor if isinstance(accessor, property) else property(accessor)
        getter: Any = made.fget
        getter._export_ = (
            self  # On the getter, which `@name.setter` carries over to the property that it makes.
        )
        return made

    def coerce(self, value: Any) -> Any:
        return descriptions.coerce(self.kind, value)

    def fresh_default(self) -> Any:
        return _copied(self.default)


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return [_copied(item) for item in value]
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return value.duplicate() if type(value).__name__.startswith("Packed") else value


class SignalDeclaration(object_members.SignalSlot):
    """A signal, with the name and type of each argument."""

    def __init__(self, **parameters: Any) -> None:
        self.parameters = parameters
