"""What the library cannot say in Python. Calls of most become calls of `support/objects.gd`."""

from collections.abc import Callable
from typing import Any


def entries(value: object) -> Any:
    """The dict inside a `defaultdict`, `Counter` or `OrderedDict`. Any other value is given back."""
    raise NotImplementedError


def add_entry(held: dict[Any, Any], key: object, value: object) -> None:
    """`held[key] = value`, without the search for an equal key, which must be missing."""
    raise NotImplementedError


def has_entry(held: dict[Any, Any], key: object) -> bool:
    """`key in held`, without the search for an equal key."""
    raise NotImplementedError


def is_plain(key: object) -> bool:
    """Whether it is made of ints, strings and None. The engine can tell if two such keys are equal."""
    raise NotImplementedError


def is_copied(value: object) -> bool:
    """Whether it is an object of a plain class, other than an enum."""
    raise NotImplementedError


def is_engine_object(value: object) -> bool:
    raise NotImplementedError


def has_method_named(value: object, name: str) -> bool:
    raise NotImplementedError


def clone(value: object) -> Any:
    """A shallow copy of a container or an object. A value that cannot change is given back."""
    raise NotImplementedError


def replace_fields(value: object, change: Callable[[Any], Any]) -> None:
    """Apply `change` to each field that holds an object or a container."""
    raise NotImplementedError


def members(items: object) -> list[Any]:
    """The items of any iterable, even a set, whose order must then not matter."""
    raise NotImplementedError


def call_with(function: Callable[..., Any], arguments: list[Any]) -> Any:
    raise NotImplementedError


def pop_back(items: list[Any]) -> Any:
    """These three are the engine's own methods, which check nothing."""
    raise NotImplementedError


def pop_front(items: list[Any]) -> Any:
    raise NotImplementedError


def push_front(items: list[Any], item: object) -> None:
    raise NotImplementedError


def precedes(a: Any, b: Any, order: int) -> bool:
    """`a < b`, by the quickest way that `order` allows: see `model/heap_orders.py`."""
    raise NotImplementedError


def python_minor() -> int:
    """The 12 of 3.12: that of the Python that compiles, whose results the game must have."""
    raise NotImplementedError
