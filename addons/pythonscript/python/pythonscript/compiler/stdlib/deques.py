"""`collections.deque`."""

from collections.abc import Iterable, Iterator
from typing import Any

from pythonscript.compiler.stdlib.intrinsics import pop_back, pop_front, push_front

_SHORT = 512
"""So few items move along their list faster than spare slots are kept."""
_FEW = 24
"""Turning so few the long way round costs less than finding the short way."""


class deque:
    """The items are the end of a list. Spare slots before them make both ends of a long one cheap.

    A short or an empty one has no spare slot. Otherwise the first slot repeats the first item, and at most
    half are spare. The list is never replaced, so a loop may keep it in a local.
    """

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self.maxlen = maxlen
        self._room = 2**62 if maxlen is None else maxlen
        self._short_room = min(self._room, _SHORT)
        self._slots = iterable.copy() if isinstance(iterable, list) else list(iterable)
        self._first = 0
        if len(self._slots) > self._room:
            self._slots = self._slots[len(self._slots) - self._room :]

    def _items(self) -> list[Any]:
        return self._slots[self._first :]

    def _flat(self) -> list[Any]:
        """The list itself, with no spare slot, so that a loop sees an item that is replaced."""
        if len(self._slots) > _SHORT:
            self._close_up()
        return self._slots

    def _close_up(self) -> None:
        if self._first:
            del self._slots[: self._first]
            self._first = 0

    def _slot(self, index: int) -> int:
        at = index + (self._first if index >= 0 else len(self._slots))
        if not self._first <= at < len(self._slots):
            raise IndexError("deque index out of range")
        return at

    def append(self, x: Any) -> None:
        slots = self._slots
        slots.append(x)
        if len(slots) > self._room:
            if len(slots) <= _SHORT:
                pop_front(slots)
            else:
                self._make_room()

    def _make_room(self) -> None:
        if len(self) > self._room:
            self._take_first()

    def appendleft(self, x: Any) -> None:
        slots = self._slots
        if len(slots) < self._short_room:
            push_front(slots, x)
        else:
            self._put_first(x)

    def _put_first(self, x: Any) -> None:
        if len(self._slots) <= _SHORT:
            push_front(self._slots, x)
        else:
            if self._first == 0:
                self._first = len(self._slots) // 2
                self._slots[:0] = [None] * self._first
            self._first -= 1
            self._slots[0] = self._slots[self._first] = x
        if len(self) > self._room:
            self.pop()

    def pop(self) -> Any:
        slots = self._slots
        return pop_back(slots) if slots and len(slots) <= _SHORT else self._take_last()

    def _take_last(self) -> Any:
        if not self._slots:
            raise IndexError("pop from an empty deque")
        item = pop_back(self._slots)
        if len(self._slots) <= max(_SHORT, 2 * self._first):
            self._close_up()
        return item

    def popleft(self) -> Any:
        slots = self._slots
        return pop_front(slots) if slots and len(slots) <= _SHORT else self._take_first()

    def _take_first(self) -> Any:
        if not self._slots:
            raise IndexError("pop from an empty deque")
        item = self._slots[self._first]
        self._slots[0] = self._slots[self._first] = None
        self._first += 1
        if 2 * self._first > len(self._slots):
            self._close_up()
        else:
            self._slots[0] = self._slots[self._first]
        return item

    def extend(self, iterable: Iterable[Any]) -> None:
        if isinstance(iterable, list):
            self._extend_by_list(iterable)
        else:
            self._append_each(self._items() if iterable is self else iterable)

    def _extend_by_list(self, items: list[Any]) -> None:
        slots = self._slots
        if len(slots) + len(items) <= self._room:
            slots.extend(items)
        else:
            self._append_each(items)

    def _append_each(self, items: Iterable[Any]) -> None:
        for item in items:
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
        self._rotate(n)

    def _rotate(self, n: int) -> None:
        slots = self._slots
        size = len(slots)
        if not 0 < size <= _SHORT:
            self._rotate_long(n)
        elif 2 * (steps := n % size) <= size:
            for _ in range(steps):
                push_front(slots, pop_back(slots))
        else:
            for _ in range(size - steps):
                slots.append(pop_front(slots))

    def _rotate_long(self, n: int) -> None:
        if not self._slots:
            return
        size = len(self)
        steps = (n % size + size // 2) % size - size // 2
        for _ in range(steps):
            self.appendleft(self.pop())
        for _ in range(-steps):
            self.append(self.popleft())

    def reverse(self) -> None:
        self._flat().reverse()

    def clear(self) -> None:
        self._slots.clear()
        self._first = 0

    def copy(self) -> "deque":
        return deque(self._items(), self.maxlen)

    def __copy__(self) -> "deque":
        return self.copy()

    def __bool__(self) -> bool:
        return bool(self._slots)

    def __len__(self) -> int:
        size = len(self._slots)
        return size if size <= _SHORT else size - self._first

    def __iter__(self) -> Iterator[Any]:
        return iter(self._flat())

    def __reversed__(self) -> Iterator[Any]:
        return iter(self._items()[::-1])

    def __contains__(self, x: Any) -> bool:
        return x in self._items()

    def __getitem__(self, index: int) -> Any:
        slots = self._slots
        size = len(slots)
        return slots[index] if -size <= index < size <= _SHORT else self._at(index)

    def _at(self, index: int) -> Any:
        return self._slots[self._slot(index)]

    def _head(self) -> Any:
        """The optimiser calls these three for `[0]`, `[-1]` and `[n]`, and the next four for `rotate`."""
        slots = self._slots
        return slots[0] if slots else self._at(0)

    def _tail(self) -> Any:
        slots = self._slots
        return slots[-1] if slots else self._at(-1)

    def _nth(self, index: int) -> Any:
        slots = self._slots
        return slots[index] if index < len(slots) <= _SHORT else self._at(index)

    def _turn_right(self) -> None:
        slots = self._slots
        if 0 < len(slots) <= _SHORT:
            push_front(slots, pop_back(slots))
        else:
            self._rotate_long(1)

    def _turn_left(self) -> None:
        slots = self._slots
        if 0 < len(slots) <= _SHORT:
            slots.append(pop_front(slots))
        else:
            self._rotate_long(-1)

    def _turn_right_by(self, n: int) -> None:
        slots = self._slots
        size = len(slots)
        if 0 < size <= _FEW:
            for _ in range(n % size):
                push_front(slots, pop_back(slots))
        else:
            self._rotate(n)

    def _turn_left_by(self, n: int) -> None:
        slots = self._slots
        size = len(slots)
        if 0 < size <= _FEW:
            for _ in range(n % size):
                slots.append(pop_front(slots))
        else:
            self._rotate(-n)

    def __setitem__(self, index: int, value: Any) -> None:
        slots = self._slots
        size = len(slots)
        if -size <= index < size <= _SHORT:
            slots[index] = value
        else:
            self._put_at(index, value)

    def _put_at(self, index: int, value: Any) -> None:
        self._slots[self._slot(index)] = value
        self._slots[0] = self._slots[self._first]

    def __delitem__(self, index: int) -> None:
        slots = self._slots
        if 0 <= index < len(slots) <= _SHORT:
            del slots[index]
        else:
            at = self._slot(index) - self._first
            del self._flat()[at]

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
