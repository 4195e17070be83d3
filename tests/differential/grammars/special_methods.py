"""Classes with a random choice of special methods, and everything that makes Python call those."""

import re

from differential.templates import Grammar, class_text, lines

PARENTS = {"Base": "", "Child": "Base", "Last": "Child", "Other": ""}
OPERATORS = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**"}
OPERATORS |= {"and": "&", "or": "|", "xor": "^", "lshift": "<<", "matmul": "@"}
COMPARISONS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}
# A method's parameters, result type and body, and its uses. `$` is an object that has the method.
METHODS = {
    "eq": (
        "other: object",
        "bool",
        "return self.n % 2 == weight(other) % 2",
        """note($ == «operand») ¦ note(«operand» != $) ¦ note(«operand» == $)
        note(«object» in [$, «object»])
        note([$] == [«object»]) ¦ note(($, 1) != («object», 1)) ¦ note([$, «object»].count(«object»))
        note($.__eq__(«object») is True) ¦ note({1: $} == {1: «object»})""",
    ),
    "neg": ("", "int", "return -self.n", "note(-$) ¦ note($.__neg__())"),
    "pos": ("", "int", "return self.n", "note(+$)"),
    "invert": ("", "int", "return ~self.n", "note(~$)"),
    "abs": ("", "int", "return abs(self.n)", "note(abs($))"),
    "int": ("", "int", "return self.n", "note(int($))"),
    "float": ("", "float", "return self.n / 2", "note(float($))"),
    "bool": (
        "",
        "bool",
        "return self.n % 2 == 0",
        """note(bool(«object»)) ¦ note(not «object») ¦ note(1 if «object» else 2) ¦ note(«object» or «object»)
        note(«object» and 3) ¦ note(all([«object», «object»])) ¦ note([k.n for k in [$, «object»] if k])""",
    ),
    "len": ("", "int", "return self.n % 2", "note(len($)) ¦ note(not «object») ¦ note($.__len__())"),
    "contains": (
        "item: object",
        "bool",
        "return weight(item) > self.n",
        "note(«operand» in $) ¦ note(2 not in $)",
    ),
    "iter": (
        "",
        "Iterator[int]",
        "return iter([self.n, 2])",
        """note(list($)) ¦ note(2 in $) ¦ note([k + 1 for k in $]) ¦ note(sum($)) ¦ note([*$, 0])
        note(sorted($)) ¦ note(max($)) ¦ note(list(zip($, «object».__repr__())))""",
    ),
    "getitem": (
        "at: int",
        "int",
        "assert at < 9, 'a loop over this would never end'\nreturn self.n + at",
        "note($[«int»]) ¦ note($.__getitem__(«int»))",
    ),
    "setitem": ("at: int, value: int", "None", "self.n = at - value", "$[«int»] = «int» ¦ $[«int»] += «int»"),
    "delitem": ("at: int", "None", "self.n -= at", "del $[«int»]"),
    "call": ("by: int", "int", "return self.n * by", "note($(«int»)) ¦ note(list(map($, [1, 2])))"),
    "str": (
        "",
        "str",
        'return f"str {self.n}"',
        """note(str(«object»)) ¦ note(f"{«object»} {«object»!r}") ¦ note("%s %r" % («object», «object»))
        note("{}".format(«object»)) ¦ note(str([«object»])) ¦ note($.__str__())""",
    ),
    "format": (
        "spec: str",
        "str",
        "return spec + str(self.n)",
        'note(f"{$:>4}{«object»}") ¦ note(format($))',
    ),
}
ORDERING = """note(min($, $)) ¦ note(max([$, $])) ¦ note([$] < [$])
    note(($, 1) < ($, 2)) ¦ note([$, $] > [$, $])"""
DECLINING = [
    "isinstance(other, int)",
    "not isinstance(other, Base)",
    "isinstance(other, Child)",
    "self.n > 2",
]
VARIABLES = {
    "a": ("int", "3", "0"),
    "base": ("Base", "Base(1)", "Last(4)"),
    "child": ("Base", "Child(2)", "Base(3)"),
    "last": ("Child", "Last(3)", "Child(0)"),
    "other": ("Other", "Other(2)", "Other(5)"),
    "anything": ("Any", "Child(5)", "Other(1)"),
    "unknown": ("Any", "Base(2)", "Last(1)"),
}
WEIGHT = """def weight(value: object) -> int:
    if isinstance(value, (Base, Other)):
        return value.n
    return value if isinstance(value, int) else -1
"""


def draw_methods(rng):
    """The few that this family of classes is about, so that they often meet."""
    chosen = {name: METHODS[name] for name in rng.sample(["eq"] * 4 + sorted(METHODS), 4)}
    name, sign = rng.choice(list(OPERATORS.items()))
    uses = f"note($ {sign} «operand») ¦ $ {sign}= «operand» ¦ note($.__{name}__(«operand») is None)"
    chosen[name] = ("other: object", "Any", "return type(self)(self.n + weight(other))", uses)
    chosen[f"r{name}"] = (
        "other: object",
        "Any",
        "return type(self)(weight(other))",
        f"note(«operand» {sign} $)",
    )
    chosen[f"i{name}"] = (
        "other: object",
        "Any",
        "self.n -= weight(other)\nreturn self",
        f"$ {sign}= «operand»",
    )
    for name, sign in rng.sample(list(COMPARISONS.items()), 2):
        uses = f"note($ {sign} «operand») ¦ note(«operand» {sign} $) ¦ note($ {sign} $ {sign} $)"
        uses += f" ¦ {ORDERING}" * (name == "lt")
        chosen[name] = ("other: object", "bool", f"return self.n {sign} weight(other)", uses)
    return chosen


def method(rng, cls, name, parameters, result, body):
    # CPython also asks for a length as a hint, which is not promised.
    steps = [f'note("{cls}.{name}")'] * (name != "len")
    if parameters.startswith("other") and rng.random() < 0.3:
        steps.append(f"if {rng.choice(DECLINING)}:\n    return NotImplemented")
    text = "\n".join([*steps, body]).replace("\n", "\n    ")
    return f"def __{name}__(self, {parameters}) -> {result}:\n    {text}"


def draw(rng):
    methods = draw_methods(rng)
    defined = {"": set()}
    definitions = ["from collections.abc import Iterator\n\n"]
    for cls, parent in PARENTS.items():
        own = [name for name in methods if rng.random() < (0.35 if parent else 0.6)]
        defined[cls] = defined[parent] | set(own)
        members = [f'def __repr__(self) -> str:\n    return f"{cls}({{self.n}})"']
        members += [] if parent else ["def __init__(self, n: int) -> None:\n    self.n = n"]
        members += [method(rng, cls, name, *methods[name][:3]) for name in own]
        definitions.append(class_text(f"class {cls}({parent})", members))
    objects = [name for name in VARIABLES if name != "a"]
    leaves = {"object": objects, "int": ["a", "1", "note(2)"], "operand": [*objects, "a", "2"]}
    statements = []
    for name, (*_, uses) in methods.items():
        typed = [each for each in objects if name in defined.get(VARIABLES[each][0], ())]
        leaves[f"has_{name}"] = [*typed, *typed, "anything", "unknown"]
        leaves[f"related_{name}"] = [each for each in typed if VARIABLES[each][0] == "Base"] + [
            "anything",
            "unknown",
        ]
        for use in lines(uses):
            # mypy wants the items of a container to be of one type.
            use = (
                re.sub(r"\$|«object»", f"«related_{name}»", use)
                if re.search(r"[(\[]\$, |\[\$\]", use)
                else use
            )
            statements.append(use.replace("$", f"«has_{name}»"))
    return Grammar(VARIABLES, leaves, {}, statements, definitions="".join([*definitions, WEIGHT]), depth=0)
