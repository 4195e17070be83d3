"""Dataclasses that only the type checker holds frozen. A frozen one takes four times as long to make."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Record = TypeVar("Record")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[Record]) -> type[Record]:
    """Each object is equal only to itself."""
    return dataclass(eq=False)(cls)


@dataclass_transform(frozen_default=True)
def immutable_value(cls: type[Record]) -> type[Record]:
    """Objects are compared and hashed by their fields."""
    return dataclass(unsafe_hash=True, slots=True)(cls)
