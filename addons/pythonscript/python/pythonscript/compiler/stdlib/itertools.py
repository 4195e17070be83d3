"""`itertools`. A function checks its arguments and takes its iterators at once. A generator does the rest."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pythonscript.compiler.stdlib.intrinsics import call_with

_Items = Iterator[Any]
_Rows = Iterator[tuple[Any, ...]]
_Test = Callable[[Any], Any]


def count(start: Any = 0, step: Any = 1) -> _Items:
    while True:
        yield start
        start = start + step


def _count_ints(start: int = 0, step: int = 1) -> Iterator[int]:
    """The optimiser calls this, and other special cases below, where it knows the arguments."""
    while True:
        yield start
        start += step


def cycle(iterable: Iterable[Any]) -> _Items:
    return _cycle(iter(iterable))


def _cycle(items: _Items) -> _Items:
    seen = []
    for item in items:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def repeat(object: Any, times: int | None = None) -> _Items:
    given = 0
    while times is None or given < times:
        given += 1
        yield object


def accumulate(
    iterable: Iterable[Any], func: Callable[[Any, Any], Any] | None = None, *, initial: Any = None
) -> _Items:
    return _accumulate(iter(iterable), func, initial)


def _accumulate(items: _Items, func: Callable[[Any, Any], Any] | None, total: Any) -> _Items:
    has_total = total is not None
    if has_total:
        yield total
    for item in items:
        total = item if not has_total else total + item if func is None else func(total, item)
        has_total = True
        yield total


def chain(*iterables: Iterable[Any]) -> _Items:
    return _chain(iter(iterables))


def chain_from_iterable(iterable: Iterable[Iterable[Any]]) -> _Items:
    return _chain(iter(iterable))


def _chain(parts: _Items) -> _Items:
    for part in parts:
        for item in part:  # noqa: UP028 - `yield from` would close the part when the chain is dropped.
            yield item


def _chain_of_2(first: Iterable[Any], second: Iterable[Any]) -> _Items:
    for item in first:  # noqa: UP028 - As in `_chain`.
        yield item
    for other in second:  # noqa: UP028
        yield other


def compress(data: Iterable[Any], selectors: Iterable[Any]) -> _Items:
    return (item for item, is_chosen in zip(data, selectors, strict=False) if is_chosen)


def dropwhile(predicate: _Test, iterable: Iterable[Any]) -> _Items:
    return _dropwhile(predicate, iter(iterable))


def _dropwhile(predicate: _Test, items: _Items) -> _Items:
    has_begun = False
    for item in items:
        if has_begun or not predicate(item):
            has_begun = True
            yield item


def takewhile(predicate: _Test, iterable: Iterable[Any]) -> _Items:
    return _takewhile(predicate, iter(iterable))


def _takewhile(predicate: _Test, items: _Items) -> _Items:
    for item in items:
        if not predicate(item):
            return
        yield item


def filterfalse(function: _Test | None, iterable: Iterable[Any]) -> _Items:
    return (item for item in iterable if not (item if function is None else function(item)))


def starmap(function: Callable[..., Any], iterable: Iterable[Iterable[Any]]) -> _Items:
    return (call_with(function, list(row)) for row in iterable)


def islice(iterable: Iterable[Any], *bounds: int | None) -> _Items:
    start, stop, step = _checked(bounds)
    return _islice(iter(iterable), start, stop, step)


def _checked(bounds: tuple[int | None, ...]) -> tuple[int, int | None, int]:
    start = bounds[0] if len(bounds) > 1 else None
    stop = bounds[1] if len(bounds) > 1 else bounds[0]
    step = bounds[2] if len(bounds) > 2 else None
    allowed = "must be None or an integer: 0 <= x <= sys.maxsize."
    if stop == -1:
        raise ValueError(f"Stop argument for islice() {allowed}")
    if (start is not None and start < 0) or (stop is not None and stop < 0):
        raise ValueError(f"Indices for islice() {allowed}")
    if step is not None and step < 1:
        raise ValueError("Step for islice() must be a positive integer or None.")
    return start or 0, stop, step or 1


def _islice(items: _Items, wanted: int, stop: int | None, step: int) -> _Items:
    """It takes exactly as many items as the larger of its start and its stop."""
    end = -1 if stop is None else max(wanted, stop)
    if end == 0:
        return
    for at, item in enumerate(items):
        if at == wanted:
            wanted += step
            yield item
        if at + 1 == end:
            return


def _islice_to(iterable: Iterable[Any], stop: int) -> _Items:
    if stop < 0:
        _checked((stop,))
    return _first(iter(iterable), stop)


def _first(items: _Items, count: int) -> _Items:
    if count == 0:
        return
    for item in items:
        yield item
        count -= 1
        if count == 0:
            return


def pairwise(iterable: Iterable[Any]) -> _Rows:
    return _pairwise(iter(iterable))


def _pairwise(items: _Items) -> _Rows:
    has_previous = False
    previous: Any = None
    for item in items:
        if has_previous:
            yield previous, item
        has_previous = True
        previous = item


def batched(iterable: Iterable[Any], n: int) -> _Rows:
    if n < 1:
        raise ValueError("n must be at least one")
    return _batched(iter(iterable), n)


def _batched(items: _Items, size: int) -> _Rows:
    while batch := tuple(_islice(items, 0, size, 1)):
        yield batch


def zip_longest(*iterables: Iterable[Any], fillvalue: Any = None) -> _Rows:
    return _zip_longest([_Reader(each) for each in iterables], fillvalue)


def _zip_longest(readers: "list[_Reader]", fill: Any) -> _Rows:
    while True:
        row = [reader.item if reader.has_item and reader.read() else fill for reader in readers]
        if not any(reader.has_item for reader in readers):
            return
        yield tuple(row)


class _Reader:
    def __init__(self, iterable: Iterable[Any]) -> None:
        self._items = iter(iterable)
        self.item: Any = None
        self.has_item = True

    def read(self) -> bool:
        for item in self._items:
            self.item = item
            return True
        self.has_item = False
        return False


def tee(iterable: Iterable[Any], n: int = 2) -> tuple[_Items, ...]:
    if n < 0:
        raise ValueError("n must be >= 0")
    reader = _Reader(iterable)
    queues: list[list[Any]] = [[] for _ in range(n)]
    return tuple([_branch(reader, queues, own) for own in queues])


def _branch(reader: _Reader, queues: list[list[Any]], own: list[Any]) -> _Items:
    while own or reader.read():
        if not own:
            for queue in queues:
                queue.append(reader.item)
        ready = own.copy()
        own.clear()
        yield from ready


def groupby(iterable: Iterable[Any], key: _Test | None = None) -> Iterator[tuple[Any, _Items]]:
    return _Runs(iterable, key).groups()


def _grouped(iterable: Iterable[Any], key: _Test | None = None) -> Iterator[tuple[Any, list[Any]]]:
    return _whole_groups(iter(iterable), key)


def _whole_groups(items: _Items, key: _Test | None) -> Iterator[tuple[Any, list[Any]]]:
    run: list[Any] = []
    shared: Any = None
    for item in items:
        own = item if key is None else key(item)
        if not run:
            shared = own
        elif not (shared is own or shared == own):
            yield shared, run
            shared, run = own, []
        run.append(item)
    if run:
        yield shared, run


class _Runs:
    """The groups share one reader, so a group ends once the next has been asked for."""

    def __init__(self, iterable: Iterable[Any], key: _Test | None) -> None:
        self._reader = _Reader(iterable)
        self._key_of = key
        self._key: Any = None
        self._is_waiting = False
        self._turn = 0

    def _peek(self) -> bool:
        if not self._is_waiting and self._reader.read():
            self._key = self._reader.item if self._key_of is None else self._key_of(self._reader.item)
            self._is_waiting = True
        return self._is_waiting

    def _is_within(self, key: Any) -> bool:
        return (self._is_waiting or self._peek()) and (key is self._key or key == self._key)

    def groups(self) -> Iterator[tuple[Any, _Items]]:
        while self._peek():
            key = self._key
            yield key, self._group(key, self._turn)
            self._turn += 1
            while self._is_within(key):
                self._is_waiting = False

    def _group(self, key: Any, turn: int) -> _Items:
        while turn == self._turn and self._is_within(key):
            self._is_waiting = False
            yield self._reader.item


def product(*iterables: Iterable[Any], repeat: int = 1) -> _Rows:
    if repeat < 0:
        raise ValueError("repeat argument cannot be negative")
    return _product([list(each) for each in iterables] * repeat if repeat else [])


def _product(pools: list[list[Any]]) -> _Rows:
    if not all(pools):
        return
    picks = [0] * len(pools)
    row = [pool[0] for pool in pools]
    while True:
        yield tuple(row)
        at = len(pools) - 1
        while at >= 0 and picks[at] == len(pools[at]) - 1:
            picks[at] = 0
            row[at] = pools[at][0]
            at -= 1
        if at < 0:
            return
        picks[at] += 1
        row[at] = pools[at][picks[at]]


def _product_of_2(first: Iterable[Any], second: Iterable[Any]) -> _Rows:
    return _nested_2(list(first), list(second))


def _nested_2(first: list[Any], second: list[Any]) -> _Rows:
    for a in first:
        for b in second:
            yield a, b


def _product_of_3(first: Iterable[Any], second: Iterable[Any], third: Iterable[Any]) -> _Rows:
    return _nested_3(list(first), list(second), list(third))


def _nested_3(first: list[Any], second: list[Any], third: list[Any]) -> _Rows:
    for a in first:
        for b in second:
            for c in third:
                yield a, b, c


def _combinations_of_2(iterable: Iterable[Any]) -> _Rows:
    return _rising_2(list(iterable))


def _rising_2(pool: list[Any]) -> _Rows:
    for at, a in enumerate(pool):
        for b in pool[at + 1 :]:
            yield a, b


def combinations(iterable: Iterable[Any], r: int) -> _Rows:
    return _rising(list(iterable), _length(r), 1)


def combinations_with_replacement(iterable: Iterable[Any], r: int) -> _Rows:
    return _rising(list(iterable), _length(r), 0)


def _length(r: int) -> int:
    if r < 0:
        raise ValueError("r must be non-negative")
    return r


def _rising(pool: list[Any], size: int, gap: int) -> _Rows:
    """Every choice of positions in which each is at least `gap` after the one before."""
    picks = [at * gap for at in range(size)]
    if picks and picks[-1] >= len(pool):
        return
    while True:
        yield tuple([pool[pick] for pick in picks])
        at = size - 1
        while at >= 0 and picks[at] == len(pool) - 1 - (size - 1 - at) * gap:
            at -= 1
        if at < 0:
            return
        picks[at] += 1
        for later in range(at + 1, size):
            picks[later] = picks[later - 1] + gap


def permutations(iterable: Iterable[Any], r: int | None = None) -> _Rows:
    pool = list(iterable)
    return _arrangements(pool, len(pool) if r is None else _length(r))


def _arrangements(pool: list[Any], size: int) -> _Rows:
    """`order` runs through its permutations, skipping those that differ only after the first `size`."""
    order = list(range(len(pool)))
    while size <= len(pool):
        yield tuple([pool[pick] for pick in order[:size]])
        order[size:] = order[size:][::-1]
        at = len(order) - 2
        while at >= 0 and order[at] > order[at + 1]:
            at -= 1
        if at < 0:
            return
        other = len(order) - 1
        while order[other] < order[at]:
            other -= 1
        order[at], order[other] = order[other], order[at]
        order[at + 1 :] = order[at + 1 :][::-1]
