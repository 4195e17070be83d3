"""A circle of children counts Fizz Buzz, and now and then somebody slips up."""

from collections.abc import Iterable, Iterator

CHILDREN = 7


def calls(limit: int) -> Iterator[str]:
    for number in range(1, limit + 1):
        if number % 15 == 0:
            yield "fizzbuzz"
        elif number % 3 == 0:
            yield "fizz"
        elif number % 5 == 0:
            yield "buzz"
        else:
            yield str(number)


def slips(spoken: Iterable[str], patience: int) -> Iterator[tuple[int, str]]:
    breath = 0
    for turn, call in enumerate(spoken):
        breath += len(call)
        if breath > patience:
            breath = 0
            yield turn % CHILDREN, call


def run(size: int) -> list[int]:
    forfeits = [0] * CHILDREN
    for child, call in slips(calls(size), patience=20):
        forfeits[child] += 2 if call.endswith("zz") else 1
    return forfeits
