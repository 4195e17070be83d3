"""`heapq`. Programs can see a heap's layout, and how it breaks ties, so both are CPython's."""

from collections.abc import Callable, Iterable
from typing import Any

_Key = Callable[[Any], Any] | None


def heappush(heap: list[Any], item: Any) -> None:
    heap.append(item)
    _rise(heap, item, len(heap) - 1, 0)


def heappop(heap: list[Any]) -> Any:
    if not heap:
        raise IndexError("index out of range")
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heapreplace(heap: list[Any], item: Any) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    _sink(heap, item, 0)
    return least


def heappushpop(heap: list[Any], item: Any) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any]) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, heap[top], top)


def nsmallest(n: int, iterable: Iterable[Any], key: _Key = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[Any], key: _Key = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def _rise(heap: list[Any], item: Any, hole: int, top: int) -> None:
    """Put the item in the hole, or as far above it as it belongs."""
    while hole > top:
        parent = (hole - 1) >> 1
        if not item < heap[parent]:
            break
        heap[hole] = heap[parent]
        hole = parent
    heap[hole] = item


def _sink(heap: list[Any], item: Any, top: int) -> None:
    """Put the item in place of the one at `top`. The hole first drops to a leaf, which saves comparisons."""
    size, hole = len(heap), top
    child = 2 * hole + 1
    while child < size:
        if child + 1 < size and not heap[child] < heap[child + 1]:
            child += 1
        heap[hole] = heap[child]
        hole = child
        child = 2 * hole + 1
    _rise(heap, item, hole, top)
