"""`reduce` and `cmp_to_key`. The compiler builds `partial` and the decorators itself."""

from collections.abc import Callable, Iterable
from typing import Any


def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], *initial: Any) -> Any:
    has_total = len(initial) > 0
    total = initial[0] if has_total else None
    for item in iterable:
        total = function(total, item) if has_total else item
        has_total = True
    if not has_total:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> Callable[[Any], Any]:
    return lambda value: _Compared(value, mycmp)


class _Compared:
    def __init__(self, obj: Any, compare: Callable[[Any, Any], Any]) -> None:
        self.obj = obj
        self._compare = compare

    def _against(self, other: "_Compared") -> float:
        return float(self._compare(self.obj, other.obj))

    def __lt__(self, other: "_Compared") -> bool:
        return self._against(other) < 0

    def __le__(self, other: "_Compared") -> bool:
        return self._against(other) <= 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Compared) and self._against(other) == 0

    def __gt__(self, other: "_Compared") -> bool:
        return self._against(other) > 0

    def __ge__(self, other: "_Compared") -> bool:
        return self._against(other) >= 0
