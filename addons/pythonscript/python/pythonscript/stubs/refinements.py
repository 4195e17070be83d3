"""Signatures that the API dump lacks, or gives more loosely than a script can rely on."""

from pythonscript.stubs.members import overloaded


def _forms(*signatures: str, decorator: str = "") -> tuple[str, str]:
    lines = overloaded([f"def {signature}: ..." for signature in signatures])
    return signatures[0].partition("(")[0], "\n".join([decorator, *lines] if decorator else lines)


_HANDLER = "callable: _Function[[*_Arguments], object]"
# `Signal` with no arguments given fits every overload, so the first is one that no real signal fits.
_ONLY_A_BARE_SIGNAL = ", ".join(["_AnyProtocol"] * 16)

METHODS = {
    "Object": dict(
        [
            _forms("__init__(self) -> None"),
            _forms("new(cls) -> Self", decorator="@classmethod"),
            _forms("free(self) -> None"),
            _forms("call_async(self, method: str, /, *args: object) -> Coroutine[Any, Any, Any]"),
            _forms("_notification(self, what: int, /) -> _MaybeAsync"),
            _forms("_to_string(self) -> str"),
        ]
    ),
    "Node": dict(
        [
            _forms(
                "get_node(self, path: NodePath | str) -> Node",
                "get_node(self, path: NodePath | str, type: type[_T] | _AnyProtocol, /) -> _T",
            ),
            _forms(
                "get_node_or_null(self, path: NodePath | str) -> Node | None",
                "get_node_or_null(self, path: NodePath | str, type: type[_T] | _AnyProtocol, /) -> _T | None",
            ),
            _forms(
                "get_children(self, include_internal: bool = ...) -> list[Node]",
                "get_children(self, type: type[_T], /, include_internal: bool = ...) -> list[_T]",
            ),
            _forms("duplicate(self, flags: int = ...) -> Self"),
        ]
    ),
    "PackedScene": dict(
        [
            _forms(
                "instantiate(self, edit_state: int = ...) -> Node",
                "instantiate(self, type: type[_T] | _AnyProtocol, /, edit_state: int = ...) -> _T",
            )
        ]
    ),
    "Resource": dict([_forms("duplicate(self, deep: bool = ...) -> Self")]),
    "Script": dict([_forms("new(self, *args: object) -> Any")]),
    "Tween": dict(
        [
            _forms(
                "tween_method(self, method: _Function[[_T], object], from_: _T, to: _T, duration: float)"
                " -> MethodTweener"
            )
        ]
    ),
    "Callable": dict([_forms("__call__(self, *args: Any) -> Any")]),
    "Signal": dict(
        [
            _forms(f"connect(self, {_HANDLER}, flags: int = ...) -> int"),
            _forms(f"disconnect(self, {_HANDLER}) -> None"),
            _forms(f"is_connected(self, {_HANDLER}) -> bool"),
            _forms("emit(self, *args: *_Arguments) -> None"),
            _forms(
                f"__await__(self: Signal[{_ONLY_A_BARE_SIGNAL}]) -> Generator[Any, Any, Any]",
                "__await__(self: Signal[()]) -> Generator[Any, Any, None]",
                "__await__(self: Signal[_T]) -> Generator[Any, Any, _T]",
                "__await__(self) -> Generator[Any, Any, tuple[*_Arguments]]",
            ),
        ]
    ),
}

FUNCTIONS = dict(
    [
        *(_forms(f"{name}(x: _Numeric) -> _Numeric") for name in ("abs", "ceil", "floor", "round", "sign")),
        *(_forms(f"{name}(a: _Scalar, b: _Scalar, /, *args: _Scalar) -> _Scalar") for name in ("max", "min")),
        *(
            _forms(f"{name}(value: _Scalar, min: _Scalar, max: _Scalar) -> _Scalar")
            for name in ("clamp", "wrap")
        ),
        _forms("snapped(x: _Numeric, step: _Numeric) -> _Numeric"),
        _forms("lerp(from_: _Blendable, to: _Blendable, weight: float) -> _Blendable"),
        _forms("weakref(obj: Object | None) -> WeakRef"),
        _forms("is_instance_valid(instance: _T | None) -> TypeGuard[_T]"),
    ]
)
