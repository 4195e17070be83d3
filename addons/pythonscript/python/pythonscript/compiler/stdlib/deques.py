"""`collections.deque`."""

from collections.abc import Iterable, Iterator
from typing import Any


class deque:
    """The items are the end of a list. Spare slots before them make both ends cheap."""

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self.maxlen = maxlen
        self._room = 2**62 if maxlen is None else maxlen
        self._slots = list(iterable)
        self._first = 0
        if maxlen is not None and len(self._slots) > maxlen:
            self._slots = self._slots[len(self._slots) - maxlen :]

    def _items(self) -> list[Any]:
        return self._slots[self._first :]

    def _flat(self) -> list[Any]:
        """The list itself, with no spare slot, so that a loop sees an item that is replaced."""
        if self._first:
            self._slots = self._slots[self._first :]
            self._first = 0
        return self._slots

    def _slot(self, index: int) -> int:
        at = index + (self._first if index >= 0 else len(self._slots))
        if not self._first <= at < len(self._slots):
            raise IndexError("deque index out of range")
        return at

    def append(self, x: Any) -> None:
        self._slots.append(x)
        if len(self._slots) - self._first > self._room:
            self._take_first()

    def appendleft(self, x: Any) -> None:
        if self._first == 0:
            self._first = len(self._slots) // 2 + 4
            spare: list[Any] = [None] * self._first
            self._slots = spare + self._slots
        self._first -= 1
        self._slots[self._first] = x
        if len(self._slots) - self._first > self._room:
            self.pop()

    def pop(self) -> Any:
        if self._first == len(self._slots):
            raise IndexError("pop from an empty deque")
        return self._slots.pop()

    def popleft(self) -> Any:
        if self._first == len(self._slots):
            raise IndexError("pop from an empty deque")
        return self._take_first()

    def _take_first(self) -> Any:
        first = self._first
        if not first and len(self._slots) < 32:  # So few items move up faster than spare slots are cleared.
            return self._slots.pop(0)
        item = self._slots[first]
        self._slots[first] = None
        self._first = first + 1
        if first > 32 and 2 * first > len(self._slots):
            self._flat()
        return item

    def extend(self, iterable: Iterable[Any]) -> None:
        for item in self._items() if iterable is self else iterable:
            self.append(item)

    def extendleft(self, iterable: Iterable[Any]) -> None:
        for item in self._items() if iterable is self else iterable:
            self.appendleft(item)

    def insert(self, i: int, x: Any) -> None:
        if len(self) == self.maxlen:
            raise IndexError("deque already at its maximum size")
        self._flat().insert(i, x)

    def remove(self, value: Any) -> None:
        del self[self.index(value)]

    def index(self, x: Any, start: int = 0, stop: int = 2**62) -> int:
        items = self._items()
        if x not in items[start:stop]:
            raise ValueError(f"{x!r} is not in deque")
        return items.index(x, start, stop)

    def count(self, x: Any) -> int:
        return self._items().count(x)

    def rotate(self, n: int = 1) -> None:
        size = len(self)
        steps = n % size if size else 0
        if 2 * steps <= size:
            for _ in range(steps):
                self.appendleft(self.pop())
        else:
            for _ in range(size - steps):
                self.append(self.popleft())

    def reverse(self) -> None:
        self._flat().reverse()

    def clear(self) -> None:
        self._slots = []
        self._first = 0

    def copy(self) -> "deque":
        return deque(self._items(), self.maxlen)

    def __copy__(self) -> "deque":
        return self.copy()

    def __len__(self) -> int:
        return len(self._slots) - self._first

    def __iter__(self) -> Iterator[Any]:
        return iter(self._flat())

    def __reversed__(self) -> Iterator[Any]:
        return iter(self._items()[::-1])

    def __contains__(self, x: Any) -> bool:
        return x in self._items()

    def __getitem__(self, index: int) -> Any:
        return self._slots[self._slot(index)]

    def __setitem__(self, index: int, value: Any) -> None:
        self._slots[self._slot(index)] = value

    def __delitem__(self, index: int) -> None:
        del self._slots[self._slot(index)]

    def __add__(self, other: "deque") -> "deque":
        return deque(self._items() + other._items(), self.maxlen)

    def __iadd__(self, other: Iterable[Any]) -> "deque":
        self.extend(other)
        return self

    def __mul__(self, times: int) -> "deque":
        return deque(self._items() * times, self.maxlen)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, deque) and self._items() == other._items()

    def __lt__(self, other: "deque") -> bool:
        return self._items() < other._items()

    def __le__(self, other: "deque") -> bool:
        return self._items() <= other._items()

    def __repr__(self) -> str:
        limit = "" if self.maxlen is None else f", maxlen={self.maxlen}"
        return f"deque({self._items()!r}{limit})"
