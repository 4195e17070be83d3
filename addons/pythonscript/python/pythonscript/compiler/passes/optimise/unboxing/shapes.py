"""Sets of places that must hold their values alike, joined as in Steensgaard's points-to analysis."""

from pythonscript.compiler.model.types import INT, Ty, tuple_of

PAIR = tuple_of([INT, INT])
ITEM, VALUE = "item", "value"
"""A container's parts: what a loop over it gives, and a dict's values. A tuple also has one at each index."""


def is_pair(ty: Ty) -> bool:
    """Or None."""
    return ty.without_none == PAIR


class Shape:
    """Only the `root` of a set knows anything about it."""

    def __init__(self) -> None:
        self._parent = self
        self._parts: dict[str | int, Shape] = {}
        self.is_foreign = False
        """Code that was not analysed may see its values, and so all that they hold."""
        self.is_container = False
        """It is used as an Array, a Dictionary or an object."""
        self.may_be_none = False
        self.gain = 0.0
        """The time that unboxing it would save."""

    @property
    def root(self) -> "Shape":
        shape = self
        while shape._parent is not shape:
            shape._parent = shape._parent._parent
            shape = shape._parent
        return shape

    @property
    def is_fixed(self) -> bool:
        return self.root.is_foreign or self.root.is_container

    @property
    def is_unboxed(self) -> bool:
        return not self.is_fixed and self.root.gain > 0

    def holds_unboxed(self) -> bool:
        found = [self.root]
        for shape in found:
            found += {part.root for part in shape._parts.values()} - set(found)
        return any(shape.is_unboxed for shape in found)

    def part(self, key: str | int) -> "Shape":
        part, holder = Shape(), Shape()
        holder._parts[key] = part
        self.join(holder)
        return part

    def escape(self) -> None:
        self.join(foreign())

    def join(self, other: "Shape") -> None:
        pending = [(self, other)]
        while pending:
            kept, merged = (shape.root for shape in pending.pop())
            if kept is not merged:
                pending += kept._absorb(merged)

    def _absorb(self, other: "Shape") -> list[tuple["Shape", "Shape"]]:
        """Gives the parts that must then be joined."""
        other._parent = self
        self.is_foreign |= other.is_foreign
        self.is_container |= other.is_container
        self.may_be_none |= other.may_be_none
        self.gain += other.gain
        parts = [*self._parts.items(), *other._parts.items()]
        self._parts = {}
        if self.is_foreign:
            return [(self, part) for _, part in parts]
        has_items = any(key == ITEM for key, _ in parts)
        keyed = ((ITEM if has_items and isinstance(key, int) else key, part) for key, part in parts)
        return [(self._parts.setdefault(key, part), part) for key, part in keyed]


def foreign() -> Shape:
    shape = Shape()
    shape.is_foreign = True
    return shape


def container() -> Shape:
    shape = Shape()
    shape.is_container = True
    return shape
