"""Calling conventions: one signature, its overrides and look-alikes, and every way to call them."""

from dataclasses import dataclass, replace
from inspect import Parameter as Kinds

from differential.templates import Grammar, class_text, lines

DEFAULTS = {"int": ["1", "-2", "LIMIT", "len(WORDS)"], "str": ['"d"', "WORDS[0]"], "float": ["0.5", "2"]}
VARIABLES = {"a": ("int", "7", "0"), "s": ("str", '"x"', '""'), "xs": ("list[int]", "[3, 1]", "[4]")}
LEAVES = {
    "int": lines("a ¦ 3 ¦ note(4) ¦ note(a) ¦ (a := a + 1) ¦ len(xs) ¦ (xs.pop() if xs else 0)"),
    "str": lines('s ¦ "k" ¦ note("n") ¦ str(xs)'),
    "float": lines("1.5 ¦ a ¦ note(0.25)"),
}


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: int
    type: str = "int"
    default: str = ""

    @property
    def is_variadic(self):
        return self.kind in (Kinds.VAR_POSITIONAL, Kinds.VAR_KEYWORD)

    def __str__(self):
        stars = {Kinds.VAR_POSITIONAL: "*", Kinds.VAR_KEYWORD: "**"}.get(self.kind, "")
        return f"{stars}{self.name}: {self.type}" + (f" = {self.default}" if self.default else "")


REST, NAMED = Parameter("rest", Kinds.VAR_POSITIONAL), Parameter("named", Kinds.VAR_KEYWORD)


def of_kind(signature, *kinds):
    return [parameter for parameter in signature if parameter.kind in kinds]


def positional(signature):
    return of_kind(signature, Kinds.POSITIONAL_ONLY, Kinds.POSITIONAL_OR_KEYWORD)


def draw_signature(rng):
    kinds = [Kinds.POSITIONAL_ONLY, *[Kinds.POSITIONAL_OR_KEYWORD] * 4, Kinds.KEYWORD_ONLY]
    signature, is_optional = [], False
    names = rng.sample(["top", "low", "size", "name", "range", "var"], rng.randint(1, 4))
    for name, kind in zip(names, sorted(rng.choices(kinds, k=len(names))), strict=True):
        type_ = rng.choice(["int", "int", "str", "float"])
        is_optional = rng.random() < 0.4 or (is_optional and kind != Kinds.KEYWORD_ONLY)
        signature.append(Parameter(name, kind, type_, rng.choice(DEFAULTS[type_]) if is_optional else ""))
    return signature + [each for each in (REST, NAMED) if rng.random() < 0.15]


def widened(rng, signature, suffix):
    """A signature that accepts every call that this one does."""
    wider = [replace(p, default=rng.choice(DEFAULTS[p.type])) if p.default else p for p in signature]
    extras = [Parameter(f"flag{suffix}", Kinds.KEYWORD_ONLY, "int", "8")] if NAMED not in signature else []
    if REST not in signature:
        extras += [Parameter(f"more{suffix}", Kinds.POSITIONAL_OR_KEYWORD, "int", "9"), REST]
    extras += [NAMED] if NAMED not in signature else []
    return wider + [extra for extra in extras if rng.random() < 0.2]


def shuffled(rng, signature):
    """The same names in another order, so that only a call by keyword suits both."""
    movable = of_kind(signature, Kinds.POSITIONAL_OR_KEYWORD)
    rng.shuffle(movable)
    movable.sort(key=lambda parameter: bool(parameter.default))
    return [parameter for parameter in signature if parameter not in movable] + movable


def declared(signature, first=""):
    only, named = of_kind(signature, Kinds.POSITIONAL_ONLY), of_kind(signature, Kinds.KEYWORD_ONLY)
    parts = [first, *only, "/" * bool(only), *of_kind(signature, Kinds.POSITIONAL_OR_KEYWORD)]
    parts += [REST if REST in signature else "*" * bool(named), *named, NAMED if NAMED in signature else ""]
    return ", ".join(filter(None, map(str, parts)))


def shown(label, signature):
    return f'f"{label}' + "".join(f" {p.name}={{{p.name}!r}}" for p in signature) + '"'


def forwarded(signature):
    parts = [p.name for p in positional(signature)] + ["*rest"] * (REST in signature)
    return ", ".join(parts + [f"{p.name}={p.name}" for p in of_kind(signature, Kinds.KEYWORD_ONLY)])


def draw_arguments(rng, signature, by_position=None):
    """`by_position` is the chance that an argument that could be named is not."""
    by_position = rng.random() if by_position is None else by_position
    places, keywords, is_naming = [], [], False
    for parameter in signature:
        if parameter.is_variadic:
            continue
        if parameter.default and rng.random() < 0.4:
            is_naming = True
        elif parameter.kind == Kinds.POSITIONAL_ONLY:
            places += [] if is_naming else [f"«{parameter.type}»"]
        elif is_naming or parameter.kind == Kinds.KEYWORD_ONLY or rng.random() >= by_position:
            is_naming = True
            keywords.append(f"{parameter.name}=«{parameter.type}»")
        else:
            places.append(f"«{parameter.type}»")
    if REST in signature and len(places) == len(positional(signature)):
        places += rng.choice([[], ["«int»"], ["«int»", "«int»"], ["*xs"], ["«int»", "*xs"]])
    elif places and rng.random() < 0.15:
        start = rng.randrange(len(places))
        places[start:] = [f"*({', '.join(places[start:])},)"]
    if NAMED in signature:
        keywords += rng.choice([[], ["other=«int»"], ["z=«int»", "other=«int»"]])
    rng.shuffle(keywords)
    return ", ".join(places + keywords)


def method(name, signature, result, first="self", returns="str"):
    return f"def {name}({declared(signature, first)}) -> {returns}:\n    {result}"


def members(rng, label, signature, inherited=None):
    """One of each kind of callable member. An override may also call the one that it replaces."""
    found = []
    for name, decorator, first in [
        ("act", "", "self"),
        ("__call__", "", "self"),
        ("make", "@classmethod\n", "cls"),
        ("tool", "@staticmethod\n", ""),
    ]:
        if inherited and rng.random() < 0.3:
            continue
        result = f"return {shown(label, signature)}"
        if inherited and first and rng.random() < 0.015:
            header = f"def {name}({first}, *args: Any, **kwargs: Any) -> str:"
            found.append(f'{decorator}{header}\n    return "{label} " + super().{name}(*args, **kwargs)')
            continue
        if inherited and first and rng.random() < 0.4:
            result += f" + super().{name}({forwarded(inherited)})"
        found.append(decorator + method(name, signature, result, first))
    if not inherited or rng.random() < 0.7:
        start = f"super().__init__({forwarded(inherited)})\n    " if inherited else ""
        body = f"{start}self.made = note({shown(label, signature)})"
        found.append(method("__init__", signature, body, returns="None"))
    if not inherited:
        found.append("def __repr__(self) -> str:\n    return self.made")
    return found


def draw(rng):
    base = draw_signature(rng)
    child = widened(rng, base, 1)
    other = shuffled(rng, base)
    example = {"int": "1", "str": '"e"', "float": "1.5"}
    required = [p for p in base if not p.default and not p.is_variadic]
    plain = ", ".join(f"{p.name}=" * (p.kind == Kinds.KEYWORD_ONLY) + example[p.type] for p in required)
    by_name = ", ".join(f"{p.name}=" * (p.kind != Kinds.POSITIONAL_ONLY) + example[p.type] for p in required)
    own = (
        f"cls({plain}).made + cls.make({plain})" if "=" not in plain or rng.random() < 0.1 else "cls.__name__"
    )
    again = f"@classmethod\ndef again(cls) -> str:\n    return {own}"
    definitions = [
        'LIMIT = 5\nWORDS = ["w", "v"]\n\n',
        class_text("class Actor(Protocol)", [method("act", base, "...")]),
        class_text("class Base", [*members(rng, "Base", base), again]),
        class_text("class Child(Base)", members(rng, "Child", child, base)),
        class_text("class Last(Child)", members(rng, "Last", widened(rng, child, 2), base)),
        class_text("class Stranger", members(rng, "Stranger", widened(rng, base, 3))),
        class_text("class Other", members(rng, "Other", other)),
        method("function", base, f"return {shown('function', base)}", first="") + "\n",
    ]
    variables = VARIABLES | {
        name: (annotation, *(f"{cls}({by_name})" if is_object else cls for cls in classes))
        for name, annotation, is_object, classes in [
            ("base", "Base", True, ["Base", "Last"]),
            ("child", "Base", True, ["Child", "Last"]),
            ("actor", "Actor", True, ["Stranger", "Child"]),
            ("either", "Base | Other", True, ["Other", "Child"]),
            ("anything", "Any", True, ["Child", "Stranger"]),
            ("kind", "type[Base]", False, ["Base", "Child"]),
        ]
    }
    callees = lines("""
        function ¦ base.act ¦ child.act ¦ actor.act ¦ base ¦ child ¦ Base.make ¦ Last.make ¦ kind.make
        child.make ¦ Base.tool ¦ Child.tool ¦ kind.tool ¦ child.tool ¦ note(child.made) and base.act
    """)
    statements = [f"note({callee}({draw_arguments(rng, base)}))" for callee in callees for _ in range(3)]
    for _ in range(3):
        statements += [
            *(f"note({cls}({draw_arguments(rng, base)}).made)" for cls in ("Base", "Child", "Last", "kind")),
            *(f"note(either{name}({draw_arguments(rng, base, 0)}))" for name in (".act", ".tool", "")),
            *(f"note(anything{name}({draw_arguments(rng, base)}))" for name in (".act", ".make", "")),
            f"note(Stranger.act(Stranger({by_name}), {draw_arguments(rng, base)}))",
            f"f§ = {rng.choice(['function', 'child.act', 'kind.make'])}\n"
            f"note(f§({draw_arguments(rng, base)}))",
            method("f§", base, f"return {shown('inner', base)}", first="")
            + f"\nnote(f§({draw_arguments(rng, base)}))",
            f"note({rng.choice(['base', 'child', 'kind', 'Last'])}.again())",
        ]
    return Grammar(variables, LEAVES, {}, statements, definitions="".join(definitions), depth=0)
