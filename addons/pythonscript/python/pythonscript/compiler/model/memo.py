"""A cache that lasts as long as one compilation, so that it does not keep mypy's trees alive."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar


class HasMemo(Protocol):
    memo: dict[Hashable, Any]


Owner = TypeVar("Owner", bound=HasMemo)
Rest = ParamSpec("Rest")
Result = TypeVar("Result")


def remembered(
    function: Callable[Concatenate[Owner, Rest], Result],
) -> Callable[Concatenate[Owner, Rest], Result]:
    """For a function that consults no `Facts`, and is called without keywords."""

    @wraps(function)
    def recall(owner: Owner, /, *args: Rest.args, **kwargs: Rest.kwargs) -> Result:
        key = (function, args)
        if key not in owner.memo:
            owner.memo[key] = function(owner, *args, **kwargs)
        result: Result = owner.memo[key]
        return result

    return recall
