"""Expressions and statements over the built-in types and a few records."""

from differential.templates import Grammar, lines

PRELUDE = '''\
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

T = TypeVar("T")
NOTES: list[str] = []


class Suit(Enum):
    CLUB = 0
    HEART = 1


class Rank(IntEnum):
    LOW = 0
    HIGH = 2


class Cell(NamedTuple):
    x: int
    tag: str = "c"


@dataclass(frozen=True, order=True)
class Card:
    cost: int
    title: str = "ace"


@dataclass
class Box:
    n: int = 1
    ratio: float = 0.5
    items: list[int] = field(default_factory=list)
    best: int | None = None

    def bump(self, by: int = 1, *, times: int = 1) -> int:
        assert len(self.items) < 200, "PastALimit: a loop over the items that also bumps would never end"
        self.n += by * times
        self.items.append(by)
        self.best = None if self.n % 2 else by
        return by

    @property
    def twice(self) -> int:
        NOTES.append("get")
        return self.n * 2

    @twice.setter
    def twice(self, value: int) -> None:
        NOTES.append("set")
        self.n = value // 2


def note(value: T) -> T:
    """Makes the order of evaluation show."""
    NOTES.append(repr(value))
    return value


def untyped(value: Any) -> Any:
    return value


def blend(first: int, second: int = 2, *rest: int, scale: int = 1) -> int:
    return (first - second + sum(rest)) * scale


def apply(function: Callable[[int], int], value: int) -> int:
    return function(value)


def maybe(value: int) -> int | None:
    return value if value % 3 else None


def halve(value: float) -> float:
    return value / 2
'''

VARIABLES = {
    "a": ("int", "7", "0"),
    "b": ("int", "-3", "12"),
    "u": ("float", "2.5", "-0.1"),
    "s": ("str", '"Red crab"', '"é"'),
    "t": ("str", '"a,b"', '""'),
    "p": ("bool", "True", "False"),
    "xs": ("list[int]", "[3, -1, 2]", "[4]"),
    "ys": ("list[int]", "[0, 5]", "[2, 2, -7, 1]"),
    "ws": ("list[str]", '["b", "Aa", ""]', '["z"]'),
    "d": ("dict[str, int]", '{"a": 1, "b": -2}', '{"a": 0}'),
    "seen": ("set[int]", "{1, 2}", "{0}"),
    "pair": ("tuple[int, str]", '(1, "x")', '(-4, "")'),
    "opt": ("int | None", "None", "0"),
    "box": ("Box", "Box()", "Box(-2, 1.5, [1])"),
}

LEAVES = {
    "int": lines("a ¦ b ¦ box.n ¦ 0 ¦ 1 ¦ 2 ¦ -3 ¦ 10 ¦ box.bump() ¦ xs[0] ¦ box.twice ¦ pair[0]"),
    "float": lines("u ¦ box.ratio ¦ 0.1 ¦ -2.5 ¦ 0.0 ¦ -0.0 ¦ 1e-7 ¦ 0.30000000000000004 ¦ 3.0 ¦ math.pi"),
    "bool": lines("p ¦ p ¦ (a > b) ¦ True ¦ False ¦ (opt is None)"),
    "str": lines("""s ¦ t ¦ "" ¦ "a" ¦ "b" ¦ " x%s{0} " ¦ "it's" ¦ "É\\n" ¦ pair[1]"""),
    "ints": lines("xs ¦ ys ¦ box.items ¦ [1, 2, 3]"),
    "strs": lines('ws ¦ ["a", "B"]'),
    "dict": lines('d ¦ {"b": 4, "c": 5}'),
    "set": lines("seen ¦ {2, 3}"),
    "pair": lines('pair ¦ (2, "b")'),
    "opt": lines("maybe(a) ¦ maybe(b) ¦ d.get(t)"),
    "card": lines('Card(1) ¦ Card(a, "b")'),
    "cell": lines('Cell(1) ¦ Cell(tag="t", x=b)'),
    "suit": lines("Suit(a % 2) ¦ Suit(b % 2)"),
}
EXPRESSIONS = {
    "int": lines("""
        («int» + «int») ¦ («int» - «int») ¦ («int» * «int») ¦ («int» // («int» or 2))
        («int» % («int» or -3)) ¦ («int» // 4) ¦ («int» % 5) ¦ («int» % -5) ¦ (-«int») ¦ (~«int»)
        («int» ** 2) ¦ («int» << 2) ¦ («int» >> 1) ¦ («int» & «int») ¦ («int» | «int») ¦ («int» ^ «int»)
        («int» - «int» - «int» * «int») ¦ («int» + «bool») ¦ («bool» + «bool») ¦ («int» or «int»)
        («int» and «int») ¦ («int» if «test» else «int») ¦ («opt» or «int») ¦ abs(«int») ¦ min(«int», «int»)
        max(«int», «int», «int») ¦ round(«float») ¦ int(«float») ¦ int(«bool») ¦ math.floor(«float»)
        math.ceil(«float») ¦ math.gcd(«int», «int») ¦ int(str(«int»)) ¦ divmod(«int», 3)[1] ¦ len(«ints»)
        len(«str») ¦ len(«dict») ¦ len(«set») ¦ sum(«ints») ¦ sum(«dict».values()) ¦ «ints»[-1]
        max(«ints», default=«int») ¦ min(«ints», key=lambda k§: «int|k§:int», default=0) ¦ «ints».count(«int»)
        sum(«int|k§:int» for k§ in «ints» if «test|k§:int») ¦ sum(«bool|k§:str» for k§ in «str»)
        next((«int|k§:int» for k§ in «ints» if «test|k§:int»), «int») ¦ «str».find(«str») ¦ «str».count(«str»)
        «dict».get(«str», «int») ¦ d.setdefault(«str», «int») ¦ d.pop(«str», «int») ¦ «pair»[0] ¦ «card».cost
        «cell».x ¦ «suit».value ¦ (Rank.HIGH * «int») ¦ note(«int») ¦ note(«int») ¦ box.bump(«int»)
        box.bump(times=«int», by=«int») ¦ blend(«int») ¦ blend(scale=«int», second=«int», first=«int»)
        blend(«int», «int», *«ints») ¦ apply(lambda k§: «int|k§:int», «int») ¦ [«int», «int»][«bool»]
        (opt if opt is not None else «int») ¦ (ys.pop() if ys else «int»)
    """),
    "float": lines("""
        («float» + «float») ¦ («float» - «int») ¦ («int» * «float») ¦ («int» / («int» or 4)) ¦ («float» / 3)
        («float» // («float» or 0.5)) ¦ («float» % («float» or 1.5)) ¦ («float» % 2) ¦ («float» ** 2)
        (-«float») ¦ («float» * «bool») ¦ abs(«float») ¦ float(«int») ¦ round(«float», 2)
        min(«float», «float») ¦ halve(«int») ¦ max(«float», «float») ¦ («float» or «float»)
        («float» if «test» else «float») ¦ math.sqrt(abs(«float»)) ¦ math.sin(«float»)
        math.hypot(«float», «int») ¦ math.atan2(«float», «int») ¦ float(str(«float»))
        («int» * sum([«float», 0.5])) ¦ note(«float») ¦ math.degrees(«float») ¦ (2 ** -2 * «int»)
    """),
    "bool": lines("""
        («int» < «int») ¦ («int» == «int») ¦ («int» <= «int» < «int») ¦ («float» >= «int»)
        («float» != «float») ¦ («str» < «str») ¦ («str» == «str») ¦ («ints» == «ints») ¦ («ints» < «ints»)
        («pair» <= «pair») ¦ («card» == «card») ¦ («card» < «card») ¦ («cell» == «cell») ¦ («suit» is «suit»)
        («opt» == «int») ¦ («opt» is None) ¦ («set» <= «set») ¦ («set» == «set») ¦ («dict» == «dict»)
        («int» in «ints») ¦ («str» in «str») ¦ («str» not in «dict») ¦ («int» in «set»)
        («int» in range(«int», «int», 2)) ¦ («card» in [«card», «card»]) ¦ («card» in {«card», «card»})
        («pair» in {«pair»: 1}) ¦ (not «test») ¦ («int» in («int», «int»)) ¦ («bool» and «bool»)
        («bool» or «bool») ¦ («bool» ^ «bool») ¦ bool(«test») ¦ («bool» == «bool»)
        any(«test|k§:int» for k§ in «ints») ¦ all(«test|k§:str» for k§ in «strs») ¦ any(«ints»)
        «str».startswith(«str») ¦ «str».isalpha() ¦ note(«bool»)
    """),
    "str": lines("""
        («str» + «str») ¦ («str» * («int» % 3)) ¦ «str»[«int»:] ¦ «str»[«int»:«int»] ¦ «str»[::-1]
        «str».upper() ¦ («str» + "z")[-1] ¦ «str».strip() ¦ «str».title() ¦ «str».replace(«str», «str»)
        «str».join(«strs») ¦ «str».center(«int» % 9, "*") ¦ «str».partition(",")[2]
        "".join(«str|k§:str» for k§ in «str»[:3]) ¦ str(«any») ¦ repr(«any») ¦ f"{a}:{u}:{p}:{s!r}:{opt}"
        f"{b:+04d}{u:8.2f}{t:>{a % 7}}" ¦ f"{xs}{pair}{d}" ¦ format(«float», ".3g")
        ("%d/%s" % («int», «any»)) ¦ "{} {:>4}".format(«any», «int») ¦ «suit».name ¦ («str» or «str»)
        («str» and «str») ¦ («str» if «test» else «str») ¦ max(«str», «str») ¦ note(«str»)
        chr(97 + «int» % 26) ¦ max(«strs», key=len, default="") ¦ «card».title ¦ «cell».tag ¦ hex(«int»)
    """),
    "ints": lines("""
        [«int», «int»] ¦ [«int», *«ints», «int»] ¦ («ints» + «ints») ¦ («ints» * 2) ¦ «ints»[«int»:«int»]
        «ints»[::-1] ¦ «ints»[«int»::2] ¦ «ints»[:«int»:-2] ¦ «ints».copy() ¦ sorted(«ints») ¦ sorted(«set»)
        sorted(«ints», key=lambda k§: «int|k§:int», reverse=«bool») ¦ list(reversed(«ints»))
        («ints» or «ints») ¦ list(range(«int» % 5)) ¦ list(range(«int» % 7, «int» % 3, -2))
        list(«dict».values()) ¦ note(«ints») ¦ [«int|k§:int» for k§ in «ints»[:4] if «test|k§:int»]
        [«int|a:int» for a in «ints»[:3]] ¦ [«int|i§:int,k§:int» for i§ in range(2) for k§ in range(i§, 3)]
        list(map(len, «strs»)) ¦ [«int|i§:int,k§:str» for i§, k§ in enumerate(«strs», «int»)]
        («ints» if «test» else «ints») ¦ [«int|i§:int,k§:str» for i§, k§ in zip(«ints», «str»)]
        list(filter(lambda k§: «bool|k§:int», «ints»[:]))
    """),
    "strs": lines("""
        [«str», «str»] ¦ «str».split() ¦ «str».split(",") ¦ list(«str») ¦ list(«dict») ¦ sorted(«strs»)
        sorted(«strs», key=str.lower) ¦ [«str|k§:int» for k§ in «ints»[:3]] ¦ («strs» + «strs») ¦ «strs»[1:]
    """),
    "dict": lines("""
        {«str»: «int», «str»: «int»} ¦ {**«dict», «str»: «int»} ¦ («dict» | «dict») ¦ dict(«dict»)
        {«str|k§:str»: «int|k§:str» for k§ in «strs»} ¦ dict(zip(«strs», «ints»))
        dict.fromkeys(«strs», «int») ¦ {k§: v§ for k§, v§ in «dict».copy().items() if «test|k§:str,v§:int»}
    """),
    "set": lines("""
        {«int», «int»} ¦ set(«ints») ¦ («set» | «set») ¦ («set» & «set») ¦ («set» - «set») ¦ («set» ^ «set»)
        {«int|k§:int» for k§ in «ints»[:3]}
    """),
    "pair": lines("(«int», «str») ¦ max(«pair», «pair») ¦ («pair» if «test» else «pair»)"),
    "opt": lines("box.best ¦ maybe(«int») ¦ «dict».get(«str») ¦ («int» if «test» else None)"),
    "card": lines("Card(«int», «str») ¦ Card(title=«str», cost=«int») ¦ replace(«card», cost=«int»)")
    + lines("min(«card», «card»)"),
    "cell": lines("Cell(«int», «str») ¦ «cell»._replace(x=«int»)"),
    "suit": lines("Suit(«int» % 2) ¦ (Suit.CLUB if «test» else Suit.HEART)"),
}
# Types that stand for one of several others. A set is never shown, since its order is not promised.
CHOICES = {
    "any": [kind for kind in LEAVES if kind != "set"],
    "number": ["int", "float"],
    "test": [*["bool"] * 8, "int", "float", "str", "ints", "dict", "set", "opt"],
}
STATEMENTS = lines("""
    a = «int» ¦ b = «int» ¦ u = «float» ¦ s = «str» ¦ p = «bool» ¦ ys = «ints» ¦ ws = «strs» ¦ d = «dict»
    seen = «set» ¦ pair = «pair» ¦ opt = «opt» ¦ a += «int» ¦ b -= «int» ¦ a //= «int» or 2 ¦ b %= «int» or 7
    u *= «float» ¦ u /= «int» or 3 ¦ u += «int» ¦ t += «str» ¦ p |= «bool» ¦ ys += «ints» ¦ seen |= «set»
    seen -= «set» ¦ d |= «dict» ¦ box.n += «int» ¦ box.twice += «int» ¦ box.ratio = «float» ¦ a = b = «int»
    xs[«int» % len(xs)] = «int» ¦ xs[note(-1)] += «int» ¦ d[«str»] = «int» ¦ ys[«int»:«int»] = «ints»
    a, b = «int», «int» ¦ a, b = b, a + b ¦ xs[0], xs[-1] = xs[-1], xs[0] ¦ b, t = «pair» ¦ a, t = «cell»
    a, *ys = [«int», *«ints»] ¦ a, xs[a % 1] = «int», «int» ¦ del ys[«int»:«int»] ¦ xs.append(«int»)
    ys.insert(«int», «int») ¦ ys.extend(«ints») ¦ xs.sort(reverse=«bool») ¦ ys.reverse() ¦ ws.append(«str»)
    d.update(«dict») ¦ seen.add(«int») ¦ seen.discard(«int») ¦ note(«any») ¦ note(«any») ¦ note(«any»)
    note((«any», «any»)) ¦ note((a, (a := «int»), a)) ¦ note(«test» and (b := «int»))
""")
COMPOUND_STATEMENTS = [
    "if «test»:\n«block»",
    "if «test»:\n«block»\nelif «test»:\n«block»\nelse:\n«block»",
    "if «test»:\n    v§: int = «int»\nelse:\n    v§ = «int»\nnote(v§)",
    "if (v§ := «opt») is not None and v§ > «int»:\n    a += v§\n«block»",
    "for k§ in «ints»[:3]:\n«block|k§:int»",
    "for b in range(«int» % 4):\n«block»",
    "for k§ in range(3):\n    if «test|k§:int»:\n        break\n«block|k§:int»\nelse:\n«block»\nnote(k§)",
    "for k§, v§ in list(«dict».items()):\n    if «test|v§:int»:\n        continue\n«block|k§:str,v§:int»",
    "for k§ in ys:\n    if len(ys) < 6 and «test|k§:int»:\n        ys.append(k§ + 1)",
    "n§ = 0\nwhile n§ < 3 and «test|n§:int»:\n    n§ += 1\n«block|n§:int»\nelse:\n«block»",
    "match «int»:\n    case 0 | 1:\n    «block»\n    case k§ if «test|k§:int»:\n    «block|k§:int»",
    "match «ints»:\n    case [k§]:\n    «block|k§:int»\n    case [_, *r§, 2]:\n    «block|r§:ints»",
    'match «card»:\n    case Card(k§, title="ace"):\n    «block|k§:int»\n    case _:\n    «block»',
    "def f§(k§: int = «int») -> int:\n    nonlocal a\n    a += «int|k§:int»\n    return a\n"
    "note(a + f§() + f§(1))",
    "g§: list[Callable[[], int]] = [lambda: «int|k§:int» for k§ in range(2)]\n"
    "«statement»\nnote([g() for g in g§])",
    "v§: float = «int»\n«statement»\nv§ += «number»\n"
    "note((v§ // 2, v§ / 4, v§ * «int», abs(v§), max(v§, «number»)))",
    "g§ = («int|k§:int» for k§ in «ints»[:3] if «test|k§:int»)\nr§ = sum(g§, «int») + «int»\nnote(r§)",
    "g§ = («int|k§:int» for k§ in «ints»[:3])\nfor v§ in g§:\n«block|v§:int»",
    "g§ = zip(«ints»[:3], «strs»)\nr§ = [«int|k§:int,v§:str» for k§, v§ in g§]\nnote(r§)",
    "for i§, (k§, v§) in enumerate(zip(«ints»[:3], «strs»), «int»):\n«block|i§:int,k§:int,v§:str»",
    "for k§ in reversed(ys):\n    if «test|k§:int» and ys:\n        ys.pop(0)\n    note(k§)",
    "v§ = {«card»: «int», «card»: «int»}\nv§[«card»] = «int»\nnote((v§, v§.get(«card»)))",
    "v§ = «ints»\n«statement»\nv§.append(«int»)\nnote(v§)",
]
GRAMMAR = Grammar(VARIABLES, LEAVES, EXPRESSIONS, STATEMENTS, COMPOUND_STATEMENTS, CHOICES)


def draw(rng):
    return GRAMMAR
