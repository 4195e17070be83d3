"""What mypyc's cases import under this name. It is compiled along with them."""

import math
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

SSIZE_T_MAX = 9223372036854775807
SSIZE_T_LONG = 4611686018427387904
FLOAT_MAGIC = -113.0
_SIZES = [0.0, 1e-300, 0.25, 0.5, 1.0, 2.0, 2.5, 3.0, math.pi, 113.0, 1e6, 1e17, 1.5e308, math.inf]
float_vals = [math.nan, *_SIZES, *[-size for size in _SIZES]]


@contextmanager
def assertRaises(kind: type[BaseException], text: str = "") -> Iterator[None]:
    try:
        yield
    except kind as error:
        assert text in str(error), f"{error!r} does not say {text!r}"
    else:
        raise AssertionError("nothing was raised")


def assertDomainError() -> Any:
    return assertRaises(ValueError)


def assertMathRangeError() -> Any:
    return assertRaises(OverflowError, "math range error")


def run_generator(
    generator: Generator[Any, Any, Any], inputs: list[Any] | None = None, p: bool = False
) -> tuple[tuple[Any, ...], Any]:
    """What it yields when sent the inputs in turn, and what it returns, or the text of what it raises."""
    yielded: list[Any] = []
    while True:
        try:
            item = generator.send(inputs[len(yielded) - 1] if yielded and inputs else None)
        except StopIteration as end:
            return tuple(yielded), end.value
        except Exception as error:
            return tuple(yielded), str(error)
        if p:
            print(item)
        yielded.append(item)
