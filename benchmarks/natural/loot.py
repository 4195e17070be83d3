"""Filters, ranks and picks from an inventory of `size` items."""

from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    WEAPON = auto()
    ARMOUR = auto()
    POTION = auto()


@dataclass
class Item:
    name: str
    kind: Kind
    value: int
    weight: int

    @property
    def worth(self) -> float:
        return self.value / self.weight


def run(size: int) -> list[str]:
    kinds = list(Kind)
    items = [Item(f"item{i}", kinds[i % 3], i * 7919 % 100_003, 1 + i % 9) for i in range(size)]
    picks = []
    for kind in Kind:
        matching = [item for item in items if item.kind == kind and item.weight < 8]
        ranked = sorted(matching, key=lambda item: item.value, reverse=True)
        by_load = sorted(matching, key=lambda item: (item.weight, -item.value))
        best = max(matching, key=lambda item: item.worth)
        total = sum(item.value for item in ranked[:10])
        picks.append(f"{kind.name} {ranked[0].name} {by_load[0].name} {best.name} {total}")
    if any(item.kind is Kind.POTION and item.value > 200_000 for item in items):
        picks.append("jackpot")
    return picks
