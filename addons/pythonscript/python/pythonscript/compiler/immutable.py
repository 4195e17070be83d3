"""Immutable records that are quick to make."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Record = TypeVar("Record")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[Record]) -> type[Record]:
    """A dataclass that only the type checker holds frozen. A frozen one takes four times as long to make."""
    return dataclass(eq=False)(cls)
