"""The checked options of one stage."""


class Options:
    def __init__(self, values: dict[str, object], language: str) -> None:
        self.values = values
        self.language = language
        self.warnings: list[str] = []

    def whole(self, name: str) -> int:
        value = self.values[name]
        assert isinstance(value, int)
        return int(value)  # A bool is an int too, and compiled callers would all have to allow for one.

    def number(self, name: str) -> float:
        value = self.values[name]
        assert isinstance(value, float)
        return value

    def flag(self, name: str) -> bool:
        value = self.values[name]
        assert isinstance(value, bool)
        return value

    def text(self, name: str) -> str:
        value = self.values[name]
        assert isinstance(value, str)
        return value

    def words(self, name: str) -> list[str]:
        value = self.values[name]
        assert isinstance(value, list)
        return [str(word) for word in value]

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
