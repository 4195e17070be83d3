"""The statements of the other families as a generator's body, with yields among them, and its consumers."""

import re
import textwrap
from dataclasses import replace

from differential.grammars import exceptions
from differential.templates import lines

DEFINITIONS = """
from collections.abc import Generator, Iterator

Steps = Generator[int, Any, Any]


def echo(count: int) -> Generator[int, Any, int]:
    total = 0
    for at in range(count % 4):
        total += (yield at) or 1
    return total


def stubborn(first: int) -> Generator[int, Any, int]:
    try:
        yield first
        yield limited(first)
    except GameError as error:
        yield len(error.args)
    finally:
        note("inner finished")
    return -first


class Trail:
    def __init__(self, length: int) -> None:
        self.length = length % 3

    def __iter__(self) -> Iterator[int]:
        yield from range(self.length)


def delegating(steps: Steps) -> Steps:
    return note((yield from steps))


def drive(steps: Steps, actions: str) -> None:
    for action in actions:
        try:
            if action == "n":
                note(next(steps))
            elif action == "s":
                note(steps.send(5))
            elif action == "t":
                note(steps.throw(GameError("thrown")))
            elif action == "c":
                steps.close()
            else:
                note([item for _, item in zip(range(40), steps)])
        except Exception as error:
            note(repr(error))
"""
STATEMENTS = lines("""
    yield «int» ¦ yield «int» ¦ yield «int» ¦ a = (yield «int») or b ¦ note((«int», (yield «int»), «any»))
    b += (yield «int») or 0 ¦ yield from «ints»[:3] ¦ a = yield from echo(«int») ¦ yield from Trail(«int»)
    note((yield from stubborn(«int»))) ¦ yield from («int|k§:int» for k§ in range(2))
    note(«test» and (yield «int»)) ¦ xs.append((yield «int») or 2)
""")
COMPOUND_STATEMENTS = [
    "if «test»:\n    return «int»\n«statement»",
    "v§ = («int|k§:int» for k§ in «ints»[:3] if «test|k§:int»)\n«statement»\n"
    "for i§ in v§:\n    yield i§\n«block|i§:int»",
    "for k§ in echo(«int»):\n    yield k§\n«block|k§:int»",
    "for k§, v§ in enumerate(«strs»[:2]):\n    yield k§\n«block|k§:int,v§:str»\n    note((k§, v§))",
    "n§ = 0\nwhile ((yield n§) or n§) < 2:\n    n§ += 1\n«block|n§:int»",
    "try:\n    yield «int»\n«block»\nexcept GeneratorExit:\n    note(«int»)\n    raise",
]
ACTIONS = lines("a ¦ a ¦ na ¦ nsa ¦ nssssa ¦ nta ¦ nnta ¦ nsta ¦ nnnta ¦ nc ¦ nnc ¦ nnnc ¦ t ¦ cn ¦ an")


def as_generator(rng, body):
    """Its variables are its own, or else those of the function around it."""
    variables = exceptions.GRAMMAR.variables
    used = [name for name in variables if re.search(rf"(?<![.\w]){name}\b", body)]
    own = used if rng.random() < 0.7 else []
    parameters = ", ".join(f"{name}: {variables[name][0]}" for name in own)
    shared = f"nonlocal {', '.join(used)}\n" if used and not own else ""
    state = "".join(f"{name}, " for name in own if name != "seen")
    block = textwrap.indent(f"{shared}{body}\nyield -1\nnote(({state}))", "    ")
    made = rng.choice(["{}", "{}", "delegating({})"]).format(f"steps({', '.join(own)})")
    # It ends closed, since CPython only prints what goes wrong in one that is abandoned.
    gap = "\n\n" if not shared and rng.random() < 0.6 else ""
    return f'def steps({parameters}) -> Steps:\n{block}\n{gap}drive({made}, "{rng.choice(ACTIONS)}cac")'


def draw(rng):
    grammar = exceptions.draw(rng)
    return replace(
        grammar,
        statements=grammar.statements + STATEMENTS * 10,
        compound_statements=grammar.compound_statements + COMPOUND_STATEMENTS * 3,
        definitions=grammar.definitions + DEFINITIONS,
        enclose=as_generator,
    )
