"""A benchmark's figures, beside their targets."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    """The median of `samples` is what is judged."""

    name: str
    samples: Sequence[float]
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def value(self) -> float:
        return median(self.samples)

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)

    def row(self) -> str:
        spread = f"{min(self.samples):.2f} to {max(self.samples):.2f}" if len(self.samples) > 1 else ""
        limits = (("at most", self.at_most), ("at least", self.at_least))
        target = "".join(f"{words} {limit:g}{self.unit}" for words, limit in limits if limit is not None)
        cells = [
            self.name,
            f"{self.value:.2f}{self.unit}",
            spread,
            target + " **missed**" * (not self.met),
            self.note,
        ]
        return f"| {' | '.join(cells)} |"


HEADER = "| Work | Median | Range | Target | Detail |\n|---|---|---|---|---|"
