"""`functools.cache` and `lru_cache`."""

from collections.abc import Callable
from functools import update_wrapper
from typing import Any, NamedTuple

from pythonscript.compiler.stdlib.intrinsics import add_entry, has_entry, is_plain


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


class CachedFunction:
    def __init__(self, function: Callable[..., Any], maxsize: int | None, typed: bool) -> None:
        self._function = function
        self._maxsize = None if maxsize is None else max(maxsize, 0)
        self._typed = typed
        self._results: dict[Any, Any] = {}
        self._has_odd_key = False
        self._hits = 0
        self._misses = 0
        update_wrapper(self, function)

    def _key(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """As in CPython, a lone int or str is not the key that an equal float or bool is."""
        if not kwargs and not self._typed:
            return args[0] if len(args) == 1 and type(args[0]) in (int, str) else args
        kinds = [type(value).__name__ for value in [*args, *kwargs.values()] if self._typed]
        return NotImplemented, args, tuple(kwargs.items()), tuple(kinds)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        key, results = self._key(args, kwargs), self._results
        if has_entry(results, key) or self._has_equal(key):
            self._hits += 1
            if self._maxsize is not None:
                results[key] = results.pop(key)
            return results[key]
        self._misses += 1
        result = self._function(*args, **kwargs)
        if not (has_entry(results, key) or (self._has_odd_key and key in results)):
            add_entry(results, key, result)
        if self._maxsize is not None and len(results) > self._maxsize:
            self._drop_oldest()
        return result

    def _has_equal(self, key: Any) -> bool:
        """Looking for `1.0` or `True` in place of `1` is slow, and needless until such a key has come."""
        self._has_odd_key = self._has_odd_key or not is_plain(key)
        return self._has_odd_key and key in self._results

    def _drop_oldest(self) -> None:
        for key in self._results:
            self._results.pop(key)
            return

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._hits, self._misses, self._maxsize, len(self._results))

    def cache_clear(self) -> None:
        self._results.clear()
        self._hits = 0
        self._misses = 0


def cache(user_function: Callable[..., Any]) -> CachedFunction:
    return CachedFunction(user_function, None, False)


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if maxsize is None or isinstance(maxsize, int):
        return lambda function: CachedFunction(function, maxsize, typed)
    return CachedFunction(maxsize, 128, typed)
