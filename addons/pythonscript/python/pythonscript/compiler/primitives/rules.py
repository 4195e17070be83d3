"""A built-in function or method that one row of a table can describe."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pythonscript.compiler import ir

Spelling = Callable[..., ir.Expr | ir.Stmt]
"""It is given the receiver, if any, and the arguments as far as the last one that the call has."""


@dataclass(frozen=True)
class Rule:
    parameters: str
    """As in Python, `name[:role][=default in JSON]`. A role says how the argument is prepared:
    `number`, `flag`, `items` (any iterable, as an Array), `bag` (the same, in any order), `sequence`,
    `item` and `entry` (stored in the receiver), `key` (looked up in it), `boxed` (in an Array, if given).
    """
    spelling: Spelling
    result: str
    """A type's name, `size`, `none`, `self`, `item`, `entry`, `any`, or `list of`/`tuple of` one of these."""
    effects: bool = False
    repeats: bool = False
    """The spelling mentions an operand more than once."""
    check: Callable[[dict[str, ir.Expr]], None] | None = None
    """One of `limits`. It is given the arguments by name."""

    @cached_property
    def roles(self) -> dict[str, str]:
        formals = (text.partition("=")[0].partition(":") for text in self.parameters.split())
        return {name: role for name, _, role in formals}

    @cached_property
    def defaults(self) -> dict[str, ir.Expr]:
        texts = (text.partition("=")[2] for text in self.parameters.split())
        values = {name: json.loads(text) for name, text in zip(self.roles, texts, strict=True) if text}
        return {
            name: ir.NULL if value is None else ir.array([]) if value == [] else ir.literal(value)
            for name, value in values.items()
        }


def support(name: str) -> Spelling:
    return lambda *operands: ir.primitive(name, operands)


def native(name: str) -> Spelling:
    return lambda *operands: ir.native(name, operands)


def method(name: str) -> Spelling:
    return lambda receiver, *arguments: ir.method(receiver, name, arguments)


def on_bytes(name: str) -> Spelling:
    """The str method of that name, applied to bytes."""
    return lambda *operands: ir.primitive(
        "PyText.on_bytes", [ir.PrimitiveRef(f"PyText.{name}"), ir.array(operands)]
    )
