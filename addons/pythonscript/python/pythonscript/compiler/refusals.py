"""What the compiler says when it cannot promise CPython's behaviour."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Refusal:
    path: str
    """Relative to the project, with forward slashes."""
    line: int
    reason: str
    instead: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.reason}. {self.instead}."


class Refused(Exception):
    """The project cannot be compiled. Holds every refusal, in order of file and line."""

    def __init__(self, refusals: Iterable[Refusal]) -> None:
        self.refusals = sorted(set(refusals))
        super().__init__("\n".join(map(str, self.refusals)))


class Unsupported(Exception):
    """Raised while lowering. The statement being lowered turns it into a `Refusal` and carries on."""

    def __init__(self, reason: str, instead: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.instead = instead
        self.line = 0
