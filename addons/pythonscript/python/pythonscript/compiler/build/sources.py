"""What a loop runs over, once that has been evaluated."""

from collections.abc import Callable
from dataclasses import dataclass

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty

Item = Expr | tuple["Item", ...]
"""One item of a loop. A pair stays two values, so that `for i, x in ...` builds no tuple."""
Body = Callable[[Item], None]


@dataclass
class Source:
    item: Ty
    run: Callable[[Body], None]
    """Emits the loop. `continue` in the body is safe; `break` leaves only the innermost loop."""
    array: Expr | None = None
    """The items as one Array, if that takes no loop."""
    is_new: bool = False
    """`array` is not shared with anything."""


def as_value(item: Item) -> Expr:
    return item if isinstance(item, Expr) else ir.tuple_literal(list(map(as_value, item)))
