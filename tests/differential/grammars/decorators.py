"""The family of calls, with decorators on some of its functions, methods and inner functions."""

import re
from dataclasses import replace

from differential.grammars import calls
from differential.templates import lines

DEFINITIONS = """
from functools import wraps
from typing import ParamSpec, cast

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., Any])
SEEN: list[str] = []


def plain_values(given: tuple[Any, ...]) -> list[Any]:
    return [each for each in given if isinstance(each, (int, float, str))]


def traced(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        note((function.__name__, len(args), plain_values(args), str(kwargs)))
        return note(function(*args, **kwargs))

    return wrapper


def loosely(function):
    def wrapper(*args, **kwargs):
        note((function.__name__, len(args), list(kwargs)))
        return function(*args, **dict(reversed(list(kwargs.items()))))

    return wrapper


def repeated(times: int = 2) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        return cast(F, lambda *args, **kwargs: [function(*args, **kwargs) for _ in range(times)][-1])

    return decorate


def registered(function: F) -> F:
    SEEN.append(function.__name__)
    return function


def finishing(function: Callable[P, T]) -> Callable[P, T]:
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        finally:
            note("finished")

    return wraps(function)(wrapper)


"""
DECORATORS = lines("traced ¦ traced ¦ loosely ¦ repeated() ¦ repeated(times=1) ¦ registered ¦ finishing")
_DEFINITION = re.compile(r"(?m)^( *)def (?!__repr__).*\n(?! *\.\.\.)")


def decorated(rng, text, share):
    def with_decorators(found):
        chosen = rng.choices(DECORATORS, k=rng.choice([1, 1, 2, 3])) if rng.random() < share else []
        return "".join(f"{found[1]}@{decorator}\n" for decorator in chosen) + found[0]

    return _DEFINITION.sub(with_decorators, text)


def draw(rng):
    grammar = calls.draw(rng)
    return replace(
        grammar,
        definitions=DEFINITIONS + decorated(rng, grammar.definitions, rng.choice([0.3, 0.6, 1])),
        statements=[decorated(rng, statement, 1) for statement in grammar.statements],
    )
