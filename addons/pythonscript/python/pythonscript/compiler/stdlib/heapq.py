"""`heapq`. Programs can see a heap's layout, and how it breaks ties, so both are CPython's.

The compiler passes `_order`, which says how the items can be compared most quickly: see `precedes`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pythonscript.compiler.stdlib.intrinsics import precedes

_Key = Callable[[Any], Any] | None


def heappush(heap: list[Any], item: Any, *, _order: int = 0) -> None:
    heap.append(item)
    _rise(heap, item, len(heap) - 1, 0, _order)


def heappop(heap: list[Any], *, _order: int = 0) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    last = heap.pop()
    if heap:
        _sink(heap, last, 0, _order)
    return least


def heapreplace(heap: list[Any], item: Any, *, _order: int = 0) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    _sink(heap, item, 0, _order)
    return least


def heappushpop(heap: list[Any], item: Any, *, _order: int = 0) -> Any:
    if heap and precedes(heap[0], item, _order):
        least = heap[0]
        _sink(heap, item, 0, _order)
        return least
    return item


def heapify(heap: list[Any], *, _order: int = 0) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, heap[top], top, _order)


def nsmallest(n: int, iterable: Iterable[Any], key: _Key = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[Any], key: _Key = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def merge(*iterables: Iterable[Any], key: _Key = None, reverse: bool = False) -> Iterator[Any]:
    heads: list[list[Any]] = []
    for each in iterables:
        heads += _head(iter(each), key)
    while heads:
        best = 0
        for at in range(1, len(heads)):
            if heads[best][0] < heads[at][0] if reverse else heads[at][0] < heads[best][0]:
                best = at
        yield heads[best][1]
        heads[best : best + 1] = _head(heads[best][2], key)


def _head(items: Iterator[Any], key: _Key) -> list[list[Any]]:
    """The next item's rank, the item and the iterator; or nothing."""
    for item in items:
        return [[item if key is None else key(item), item, items]]
    return []


def _rise(heap: list[Any], item: Any, hole: int, top: int, order: int) -> None:
    """Put the item in the hole, or as far above it as it belongs."""
    while hole > top:
        above = (hole - 1) >> 1
        parent = heap[above]
        if not precedes(item, parent, order):
            break
        heap[hole] = parent
        hole = above
    heap[hole] = item


def _sink(heap: list[Any], item: Any, top: int, order: int) -> None:
    """Put the item in place of the one at `top`. The hole first drops to a leaf, which saves comparisons."""
    last, hole = len(heap) - 1, top
    child = 2 * hole + 1
    while child < last:
        left, right = heap[child], heap[child + 1]
        if precedes(left, right, order):
            heap[hole] = left
            hole = child
        else:
            heap[hole] = right
            hole = child + 1
        child = 2 * hole + 1
    if child == last:
        heap[hole] = heap[child]
        hole = child
    _rise(heap, item, hole, top, order)
