"""What a script declares: exports, signals, `onready` fields, tool buttons and remote calls."""

import sys
from collections.abc import Callable
from itertools import count
from types import TracebackType
from typing import Any

import godot
from pythonscript.runtime import export_types, object_members

_NO_DEFAULT: Any = object()
_order = count()


class Export:
    """A field, or with `@export(...)` a property, that the inspector shows and scenes store."""

    def __init__(
        self,
        type: Any,
        default: Any = _NO_DEFAULT,
        hint: int = 0,
        hint_string: str = "",
        *,
        group: str = "",
        **options: Any,
    ) -> None:
        self.kind = type
        self.group = group
        self.order = next(_order)
        self.description = export_types.describe_export(type, hint, hint_string, options)
        self.default = export_types.empty_value(type) if default is _NO_DEFAULT else self.coerce(default)
        self.stored_default = self.stored(self.default)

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
        return export_types.coerce(self.kind, value)

    def accepts(self, value: Any) -> bool:
        return export_types.accepts(self.kind, value)

    def stored(self, value: Any) -> Any:
        return export_types.stored(self.kind, value)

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


class OnReady:
    """A field that is given a node just before `_ready`. The instance's own value then hides this."""

    def __init__(self, path: str, type: Any = None, /) -> None:
        self.path = path
        self.kind = type
        declaring = sys._getframe(1)
        self._file, self._line = declaring.f_code.co_filename, declaring.f_lineno

    def find(self, node: Any) -> object:
        """A failure is placed at the declaration, so that the log names it and the debugger stops there."""
        try:
            return node.get_node(self.path, self.kind)
        except (LookupError, TypeError) as error:
            code = compile("frame()", self._file, "eval").replace(co_name=self.name)
            frame = eval(code, {"frame": sys._getframe}, {"self": node})
            raise error.with_traceback(TracebackType(None, frame, -1, self._line)) from None

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, target: object, owner: type) -> "OnReady":
        if target is None:
            return self
        raise AttributeError(f"{owner.__name__}.{self.name} is set only from _ready on")


class ToolButton:
    """`@tool_button("Rebuild")` on a method shows a button in the inspector."""

    def __init__(self, label: str, /, *, icon: str = "Callable", group: str = "") -> None:
        self.group = group
        self.order = next(_order)
        self.hint_string = f"{label},{icon}"

    def __call__(self, method: Any) -> Any:
        method._tool_button_ = self
        return method


def rpc(*options: Any, channel: int = 0) -> Callable[..., Any]:
    """Lets other peers call a method. It takes GDScript's words, in any order."""
    if len(options) == 1 and callable(options[0]):
        return rpc()(options[0])  # type: ignore[no-any-return]
    api, peer = godot.MultiplayerAPI, godot.MultiplayerPeer
    meanings: dict[str, tuple[str, object]] = {
        "authority": ("rpc_mode", api.RPC_MODE_AUTHORITY),
        "any_peer": ("rpc_mode", api.RPC_MODE_ANY_PEER),
        "call_remote": ("call_local", False),
        "call_local": ("call_local", True),
        "reliable": ("transfer_mode", peer.TRANSFER_MODE_RELIABLE),
        "unreliable": ("transfer_mode", peer.TRANSFER_MODE_UNRELIABLE),
        "unreliable_ordered": ("transfer_mode", peer.TRANSFER_MODE_UNRELIABLE_ORDERED),
    }
    if unknown := [option for option in options if option not in meanings]:
        raise ValueError(f"@rpc has no option {unknown[0]!r}; it takes {', '.join(meanings)}")
    config = dict(meanings[option] for option in options)
    if len(config) < len(options):
        raise ValueError(f"@rpc's options contradict each other: {', '.join(options)}")

    def mark(method: Any) -> Any:
        method._rpc_ = {"rpc_mode": api.RPC_MODE_AUTHORITY, "channel": channel} | config
        return method

    return mark
