"""The same statements, with some of their values passing through `Any`."""

from dataclasses import replace

from differential.grammars.statements import GRAMMAR
from differential.templates import lines

STATEMENTS = [
    *lines("""
        note(untyped(«any») == «any») ¦ note(untyped(«any») != untyped(«any»)) ¦ note(bool(untyped(«any»)))
        note(f"{untyped(a)}{untyped(u):>6}{untyped(pair)!r}") ¦ note(untyped(«any») in [«int», «int»])
        note(isinstance(untyped(«any»), (int, str))) ¦ note(isinstance(untyped(«any»), (list, float)))
        note(isinstance(untyped(«any»), tuple)) ¦ note(untyped("%s!") % «int») ¦ note(-untyped(«number»))
        note(untyped(«number») + untyped(«number»)) ¦ note(untyped(«number») / untyped(«number»))
        note(untyped(«number») // untyped(«number»)) ¦ note(untyped(«number») % untyped(«number»))
        note(untyped(«bool») + untyped(«number»)) ¦ note(untyped(«sequence») * untyped(2))
        note(untyped(«sequence»)[untyped(-1)]) ¦ note(untyped(«sequence»)[«int»:])
        note(len(untyped(«sequence»))) ¦ note(untyped(«card»).cost)
        note(list(untyped(«sequence»))) ¦ note([k§ for k§ in untyped(«sequence»)])
        note(untyped(box).bump(«int»)) ¦ untyped(box).twice += «int» ¦ untyped(xs)[0] += «int»
        untyped(d)[«str»] = «int» ¦ untyped(xs).append(«int») ¦ note(untyped(maybe)(«int»))
    """),
    "v§: Any = «any»\nv§ = «any»\nnote(v§)",
    "v§: Any = «number»\nv§ += «number»\nv§ *= «number»\nnote(v§)",
    "v§: Any = xs\nv§ += «ints»\nnote(v§)",
    "v§: object = «any»\nif isinstance(v§, int):\n    note(v§ + 1)\n"
    "elif isinstance(v§, str):\n    note(v§ * 2)",
    "v§, w§ = untyped(«pair»)\nnote((w§, v§))",
    "match untyped(«any»):\n    case 0 | 'a' | None:\n        note(1)\n    case [k§, *_]:\n        note(k§)\n"
    "    case {'a': k§} | Card(k§):\n        note(k§)\n    case float(k§) | str(k§):\n        note(k§)",
]


def draw(rng):
    expressions = {
        kind: [*templates, *[f"untyped(«{kind}»)"] * (len(templates) // 3 + 1)]
        for kind, templates in GRAMMAR.expressions.items()
    }
    return replace(
        GRAMMAR,
        expressions=expressions,
        statements=GRAMMAR.statements + STATEMENTS * 2,
        choices=GRAMMAR.choices | {"sequence": ["ints", "strs", "str", "pair", "cell"]},
        depth=2,
    )
