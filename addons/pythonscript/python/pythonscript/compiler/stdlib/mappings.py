"""`defaultdict`, `Counter` and `OrderedDict`."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pythonscript.compiler.stdlib.intrinsics import add_entry, entries, python_minor


class DictObject:
    """A dict as an object, which others can extend. See `build/values/mappings.py`."""

    _entries: dict[Any, Any]

    def __init__(self, held: dict[Any, Any]) -> None:
        self._entries = held

    @staticmethod
    def _wrapping(value: Any) -> Any:
        return DictObject(value) if isinstance(value, dict) else value

    def _like(self, held: dict[Any, Any]) -> "DictObject":
        return DictObject(held)

    def _missing(self, key: Any) -> Any:
        raise KeyError(key)

    def keys(self) -> Any:
        return self._entries.keys()

    def values(self) -> Any:
        return self._entries.values()

    def items(self) -> Any:
        return self._entries.items()

    def get(self, key: Any, default: Any = None) -> Any:
        return self._entries.get(key, default)

    def setdefault(self, key: Any, default: Any = None) -> Any:
        return self._entries.setdefault(key, default)

    def pop(self, key: Any, default: Any = NotImplemented) -> Any:
        if default is NotImplemented and key not in self._entries:
            raise KeyError(key)
        return self._entries.pop(key, default)

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        for key in reversed(self._entries) if last else self._entries:
            return key, self._entries.pop(key)
        raise KeyError(self._emptiness())

    def _emptiness(self) -> str:
        return "popitem(): dictionary is empty"

    def update(self, other: Any = (), **named: Any) -> None:
        self._entries.update(_as_dict(other, named))

    def clear(self) -> None:
        self._entries.clear()

    def copy(self) -> Any:
        return self._like(self._entries.copy())

    def __copy__(self) -> Any:
        return self.copy()

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._entries)

    def __reversed__(self) -> Iterator[Any]:
        return iter(list(self._entries)[::-1])

    def __contains__(self, key: Any) -> bool:
        return key in self._entries

    def __getitem__(self, key: Any) -> Any:
        value = self._entries.get(key)
        return self._missing(key) if value is None and key not in self._entries else value

    def __setitem__(self, key: Any, value: Any) -> None:
        self._entries[key] = value

    def __delitem__(self, key: Any) -> None:
        self.pop(key)

    def __or__(self, other: Any) -> Any:
        return self._like(self._entries | _as_dict(other, {}))

    def __ror__(self, other: Any) -> Any:
        return self._like(_as_dict(other, {}) | self._entries)

    def __ior__(self, other: Any) -> Any:
        self._entries.update(_as_dict(other, {}))
        return self

    def __eq__(self, other: object) -> bool:
        return bool(self._entries == entries(other))

    def __repr__(self) -> str:
        return repr(self._entries)


def _as_dict(source: Any, named: dict[str, Any]) -> dict[Any, Any]:
    """A new dict of what dict() would take."""
    held = entries(source)
    made: dict[Any, Any] = {}
    if isinstance(held, dict):
        made = held.copy()
    else:
        for key, value in held:
            made[key] = value
    made.update(named)
    return made


class defaultdict(DictObject):
    def __init__(
        self,
        default_factory: Callable[[], Any] | None = None,
        source: Any = (),
        *,
        _factory_text: str = "<function>",
        **named: Any,
    ) -> None:
        super().__init__(_as_dict(source, named))
        self.default_factory = default_factory
        self._factory_text = _factory_text

    def _like(self, held: dict[Any, Any]) -> DictObject:
        return defaultdict(self.default_factory, held, _factory_text=self._factory_text)

    def _missing(self, key: Any) -> Any:
        if self.default_factory is None:
            raise KeyError(key)
        size = len(self._entries)
        value = self.default_factory()
        if len(self._entries) == size:
            add_entry(self._entries, key, value)
        else:
            self._entries[key] = value
        return value

    def __repr__(self) -> str:
        factory = "None" if self.default_factory is None else self._factory_text
        return f"defaultdict({factory}, {self._entries!r})"


class OrderedDict(DictObject):
    def __init__(self, source: Any = (), **named: Any) -> None:
        super().__init__(_as_dict(source, named))

    @staticmethod
    def fromkeys(iterable: Iterable[Any], value: Any = None) -> "OrderedDict":
        return OrderedDict(dict.fromkeys(iterable, value))

    def _like(self, held: dict[Any, Any]) -> DictObject:
        return OrderedDict(held)

    def _emptiness(self) -> str:
        return "dictionary is empty"

    def move_to_end(self, key: Any, last: bool = True) -> None:
        moved = {key: self.pop(key)}
        if not last:
            moved.update(self._entries)
            self._entries.clear()
        self._entries.update(moved)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, OrderedDict) and list(self._entries) != list(other._entries):
            return False
        return bool(self._entries == entries(other))

    def __repr__(self) -> str:
        if not self._entries:
            return "OrderedDict()"
        shown: object = self._entries if python_minor() >= 12 else list(self._entries.items())
        return f"OrderedDict({shown!r})"


class Counter(DictObject):
    def __init__(self, source: Any = None, **named: Any) -> None:
        super().__init__({})
        if source is not None:
            self._add(source, 1)
        if named:
            self._add(named, 1)

    def _like(self, held: dict[Any, Any]) -> DictObject:
        return Counter(held)

    def _missing(self, key: Any) -> Any:
        return 0

    def _add(self, source: Any, sign: int) -> None:
        held, counts = entries(source), self._entries
        if isinstance(held, dict):
            for key, count in held.items():
                counts[key] = counts.get(key, 0) + count * sign
        elif held is not None:
            for key in held:
                counts[key] = counts.get(key, 0) + sign

    def update(self, other: Any = (), **named: Any) -> None:
        self._add(other, 1)
        if named:
            self._add(named, 1)

    def subtract(self, other: Any = (), **named: Any) -> None:
        self._add(other, -1)
        if named:
            self._add(named, -1)

    def total(self) -> Any:
        return sum(self._entries.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        keys, counts = list(self._entries), list(self._entries.values())
        order = sorted(range(len(keys)), key=lambda at: counts[at], reverse=True)
        return [(keys[at], counts[at]) for at in (order if n is None else order[: max(n, 0)])]

    def elements(self) -> Iterator[Any]:
        return iter([key for key, count in self._entries.items() for _ in range(count)])

    def _keys_with(self, other: "Counter") -> list[Any]:
        return list(self._entries | other._entries)

    def _combined(self, other: "Counter", combine: Callable[[Any, Any], Any]) -> "Counter":
        """Only the positive counts are kept."""
        made = Counter()
        for key in self._keys_with(other):
            count = combine(self[key], other[key])
            if count > 0:
                made._entries[key] = count
        return made

    def _become(self, other: "Counter") -> "Counter":
        self._entries.clear()
        self._entries.update(other._entries)
        return self

    def __delitem__(self, key: Any) -> None:
        self._entries.pop(key, None)

    def __add__(self, other: "Counter") -> "Counter":
        return self._combined(other, lambda a, b: a + b)

    def __sub__(self, other: "Counter") -> "Counter":
        return self._combined(other, lambda a, b: a - b)

    def __and__(self, other: "Counter") -> "Counter":
        return self._combined(other, lambda a, b: a if a < b else b)

    def __or__(self, other: Any) -> Any:
        if not isinstance(other, Counter):
            return self._entries | _as_dict(other, {})
        return self._combined(other, lambda a, b: b if a < b else a)

    def __ror__(self, other: Any) -> Any:
        return _as_dict(other, {}) | self._entries

    def __iadd__(self, other: "Counter") -> "Counter":
        return self._become(self + Counter(other))

    def __isub__(self, other: "Counter") -> "Counter":
        self._add(other, -1)
        return self._become(+self)

    def __iand__(self, other: "Counter") -> "Counter":
        return self._become(self & Counter(other))

    def __ior__(self, other: Any) -> Any:
        return self._become(self | Counter(other))

    def __pos__(self) -> "Counter":
        return self + Counter()

    def __neg__(self) -> "Counter":
        return Counter() - self

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Counter):
            return all(self[key] == other[key] for key in self._keys_with(other))
        return bool(self._entries == entries(other))

    def __le__(self, other: "Counter") -> bool:
        return all(self[key] <= other[key] for key in self._keys_with(other))

    def __lt__(self, other: "Counter") -> bool:
        return self <= other and self != other

    def __repr__(self) -> str:
        return f"Counter({dict(self.most_common())!r})" if self._entries else "Counter()"
