"""The checked options of one stage."""

from typing import cast


class Options:
    def __init__(self, values: dict[str, object], language: str) -> None:
        self.values = values
        self.language = language
        self.warnings: list[str] = []

    def whole(self, name: str) -> int:
        return cast(int, self.values[name])

    def number(self, name: str) -> float:
        return cast(float, self.values[name])

    def flag(self, name: str) -> bool:
        return cast(bool, self.values[name])

    def text(self, name: str) -> str:
        return cast(str, self.values[name])

    def words(self, name: str) -> list[str]:
        return list(cast(list[str], self.values[name]))

    def has(self, name: str) -> bool:
        return self.values[name] is not None

    def cells(self) -> int:
        return self.whole("gridSize") * self.whole("gridSize")

    def cap(self, name: str, limit: int, why: str) -> None:
        """Applies a limit that depends on another option."""
        if self.whole(name) > limit:
            self.warnings.append(f"{name} is {self.whole(name)}, but {why}; using {limit}")
            self.values[name] = limit

    def cap_at_grid(self, name: str) -> None:
        self.cap(name, self.cells(), f"the grid has {self.cells()} cells")
