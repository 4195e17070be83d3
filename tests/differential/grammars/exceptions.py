"""The same statements, with operations that may fail, inside `try` and `with`."""

from dataclasses import replace

from differential.grammars.statements import GRAMMAR
from differential.templates import lines

DEFINITIONS = """
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class GameError(Exception):
    pass


class TooBig(GameError):
    def __init__(self, amount: int) -> None:
        super().__init__("too big", amount)
        self.amount = amount


class FarTooBig(TooBig):
    def __init__(self, amount: int, times: int = 2) -> None:
        super().__init__(amount * times)


class Noted(GameError):
    def __init__(self, why: str) -> None:
        NOTES.append("made")
        super().__init__(why)


class Worded(GameError):
    def __init__(self, amount: int) -> None:
        super().__init__(f"{amount} short")


def looked_up(table: dict[str, int], key: str, items: list[int]) -> int:
    for each in items:
        if each < 0:
            raise Worded(-each)
    NOTES.append(key)
    return limited(table[key]) + items[table[key]] // len(items)


def limited(value: int) -> int:
    if value > 6:
        raise TooBig(value)
    assert value != 1, "one"
    return value


def positive(value: int) -> None:
    if value <= 0:
        raise ValueError(f"{value} is too small")


def item(items: list[int], at: int) -> int:
    try:
        return items[at]
    finally:
        NOTES.append("looked")


class Gauge:
    def __init__(self, level: int) -> None:
        self._level = limited(level)

    @property
    def level(self) -> int:
        return 12 // self._level

    @level.setter
    def level(self, value: int) -> None:
        positive(value)
        self._level = value

    def __lt__(self, other: "Gauge") -> bool:
        return self.level < other.level

    def __len__(self) -> int:
        positive(self._level)
        return self._level


class Scope:
    def __init__(self, swallows: bool) -> None:
        self.swallows = swallows

    def __enter__(self) -> int:
        NOTES.append("enter")
        return 3

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        NOTES.append(f"exit {error!r}")
        return self.swallows and isinstance(error, Exception)


@contextmanager
def guard(level: int) -> Iterator[int]:
    NOTES.append("guarding")
    try:
        yield limited(level)
    except LookupError as error:
        NOTES.append(repr(error))
        positive(level)
    finally:
        NOTES.append("guarded")
"""
FAILING = {
    "int": lines("""
        limited(«int») ¦ limited(«int») ¦ «ints»[«int»] ¦ xs[«int»] ¦ «dict»[«str»] ¦ d[«str»] ¦ d.pop(«str»)
        («int» // «int») ¦ («int» % «int») ¦ int(«str») ¦ ys.pop(«int») ¦ «ints».index(«int»)
        looked_up(«dict», «str», «ints») ¦ looked_up(d, «str», xs)
        item(«ints», «int») ¦ Gauge(«int»).level ¦ len(Gauge(«int»)) ¦ «str».index(«str»)
        min(Gauge(«int»), Gauge(«int»)).level ¦ next(k§ for k§ in «ints» if «test|k§:int»)
    """),
    "float": lines("(«int» / «int») ¦ («float» / «float») ¦ float(«str») ¦ math.sqrt(«float»)"),
    "str": lines("«str»[«int»] ¦ «strs»[«int»] ¦ Suit(«int»).name"),
    "ints": lines("sorted(«ints», key=limited) ¦ list(map(limited, «ints»)) ¦ list(range(0, 3, «int»))"),
}
STATEMENTS = [
    *lines("""
        positive(«int») ¦ xs[«int»] = «int» ¦ xs[«int»] += «int» ¦ d[«str»] += «int» ¦ del d[«str»]
        del ys[«int»] ¦ a, b = «ints» ¦ a, b, *ys = «ints» ¦ ys.remove(«int») ¦ seen.remove(«int»)
        assert «test» or note(p), «any» ¦ Gauge(2).level -= «int» ¦ ys.sort(key=limited)
    """),
    "if note(«bool»):\n    raise «error»",
    "if note(«bool»):\n    raise «error» from «error»",
]
_SHOWN = "    note(repr(e§))"
COMPOUND_STATEMENTS = [
    f"try:\n«block»\nexcept «classes» as e§:\n{_SHOWN}\n«block»",
    f"try:\n«block»\nexcept «classes»:\n«block»\nexcept Exception as e§:\n{_SHOWN}\nelse:\n«block»",
    "try:\n«block»\nfinally:\n«block»",
    "try:\n«block»\nexcept «classes»:\n«block»\nexcept «classes»:\n«block»\n"
    "else:\n«block»\nfinally:\n«block»",
    "try:\n«block»\nexcept TooBig as e§:\n    note(e§.amount)\nexcept «classes» as f§:\n    note(str(f§))",
    "try:\n«block»\nexcept «classes»:\n«block»\n    raise\nfinally:\n«block»",
    "try:\n«block»\nexcept TooBig as e§:\n    a = e§.amount\nexcept «classes» as f§:\n    note(f§.args)",
    "try:\n    ys = «ints»\n    b = «int»\nexcept Exception as e§:\n    note((str(e§), repr(e§.__cause__)))",
    "with Scope(«bool») as k§:\n«block|k§:int»",
    "with guard(«int») as k§:\n«block|k§:int»",
    "with guard(2), Scope(«bool»), guard(level=«int») as k§:\n"
    "«block|k§:int»\n    if note(«bool»):\n        return",
    "with Scope(«bool»), suppress(LookupError, GameError):\n«block»",
    "for k§ in range(3):\n    try:\n        if note(«bool|k§:int»):\n            «jump»\n    «block|k§:int»\n"
    "    except «classes»:\n        «jump»\n    finally:\n    «block|k§:int»\n    note(k§)\nelse:\n«block»",
    "for k§ in range(2):\n    with Scope(«bool»):\n        for i§ in range(2):\n        «block|i§:int»\n"
    "            if note(«bool|i§:int»):\n                «jump»\n    note(k§)",
    "for k§ in range(2):\n    try:\n    «block|k§:int»\n    finally:\n"
    "        if note(«bool»):\n            «jump»",
    "def f§(k§: int) -> int:\n    try:\n        return «int|k§:int»\n    except «classes»:\n"
    "        return «int|k§:int»\n    finally:\n        note(«int|k§:int»)\nnote(f§(«int»))",
    "v§ = («int|k§:int» for k§ in «ints»[:3])\ntry:\n    for i§ in v§:\n    «block|i§:int»\n"
    "except «classes»:\n    note(list(v§))",
]
LEAVES = {
    "classes": lines("""
        Exception ¦ Exception ¦ ValueError ¦ LookupError ¦ IndexError ¦ KeyError ¦ ArithmeticError ¦ GameError
        (AssertionError, ValueError) ¦ (ZeroDivisionError, TooBig, StopIteration)
    """),
    "error": lines("""
        GameError ¦ GameError(a, s) ¦ TooBig(b) ¦ KeyError(t) ¦ ValueError(s) ¦ IndexError("i")
        FarTooBig(a) ¦ FarTooBig(limited(a), xs[b]) ¦ Noted(s) ¦ Worded(ys.pop()) ¦ GameError(f"{xs[a]}{s}")
    """),
    "jump": lines("break ¦ continue ¦ return"),
}


def draw(rng):
    expressions = {
        kind: [*templates, *FAILING.get(kind, []) * 2] for kind, templates in GRAMMAR.expressions.items()
    }
    return replace(
        GRAMMAR,
        leaves=GRAMMAR.leaves | LEAVES,
        expressions=expressions,
        statements=GRAMMAR.statements + STATEMENTS * 2,
        compound_statements=GRAMMAR.compound_statements + COMPOUND_STATEMENTS * 5,
        definitions=DEFINITIONS,
        compound_share=0.7,
    )
