"""Context managers. The compiler builds `suppress` itself."""

from collections.abc import Callable, Generator
from functools import wraps
from typing import Any


def contextmanager(func: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(func)
    def start(*args: Any, **kwargs: Any) -> "GeneratorContextManager":
        return GeneratorContextManager(func(*args, **kwargs))

    return start


class GeneratorContextManager:
    def __init__(self, steps: Generator[Any, None, None]) -> None:
        self._steps = steps

    def __enter__(self) -> Any:
        for given in self._steps:
            return given
        raise RuntimeError("generator didn't yield")

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if error is None:
            for _ in self._steps:
                raise RuntimeError("generator didn't stop")
            return False
        try:
            self._steps.throw(error)
        except StopIteration as end:
            return end is not error
        except RuntimeError as raised:
            # A generator turns a StopIteration that it does not handle into this.
            if isinstance(error, StopIteration) and raised.__cause__ is error:
                return False
            raise
        raise RuntimeError("generator didn't stop after throw()")


class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        pass


class closing:
    def __init__(self, thing: Any) -> None:
        self._thing = thing

    def __enter__(self) -> Any:
        return self._thing

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._thing.close()
