"""`bisect`."""

from collections.abc import Callable, Sequence
from typing import Any

_Key = Callable[[Any], Any] | None


def bisect_left(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    end = _end(a, lo, hi)
    while lo < end:
        middle = (lo + end) >> 1
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            end = middle
    return lo


def bisect_right(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    end = _end(a, lo, hi)
    while lo < end:
        middle = (lo + end) >> 1
        if x < (a[middle] if key is None else key(a[middle])):
            end = middle
        else:
            lo = middle + 1
    return lo


def insort_left(a: list[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)


def insort_right(a: list[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


def bisect(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    return bisect_right(a, x, lo, hi, key=key)


def insort(a: list[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    insort_right(a, x, lo, hi, key=key)


def _end(items: Sequence[Any], start: int, end: int | None) -> int:
    if start < 0:
        raise ValueError("lo must be non-negative")
    return len(items) if end is None else end
