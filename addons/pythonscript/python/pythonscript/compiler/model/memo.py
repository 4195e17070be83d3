"""A cache that lasts as long as one compilation, so that it does not keep mypy's trees alive."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar


class HasMemo(Protocol):
    memo: dict[Hashable, Any]


Owner = TypeVar("Owner", bound=HasMemo)
Rest = ParamSpec("Rest")
Result = TypeVar("Result")
_UNKNOWN = object()


def remembered(
    function: Callable[Concatenate[Owner, Rest], Result],
) -> Callable[Concatenate[Owner, Rest], Result]:
    """For a function that consults no `Facts`, and is called without keywords."""

    @wraps(function)
    def recall(owner: Owner, /, *args: Rest.args, **kwargs: Rest.kwargs) -> Result:
        key = (function, args)
        result: Result = owner.memo.get(key, _UNKNOWN)
        if result is _UNKNOWN:
            result = owner.memo[key] = function(owner, *args, **kwargs)
        return result

    return recall
