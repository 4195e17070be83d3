"""What the compiler says when it cannot promise CPython's behaviour."""

import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Refusal:
    path: str
    """Relative to the project, with forward slashes."""
    line: int
    reason: str
    instead: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.reason}. {self.instead}."


class Trap(Refusal):
    """A warning: the code compiles, and does the same on both runtimes, but hardly what was meant."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: warning: {self.reason}. {self.instead}."


BUG = "internal compiler error"


def compiler_bug(path: str, line: int, cause: Exception | str) -> Refusal:
    """The compiler failed at this line, through no fault of the code."""
    if isinstance(cause, Exception):
        raised = traceback.extract_tb(cause.__traceback__)[-1:]
        cause = repr(cause) + "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in raised)
    advice = "This is a bug in the compiler, not in your code: please report it, with this line"
    return Refusal(path, max(line, 1), f"{BUG}: {cause}", advice)


class Refused(Exception):
    """The project cannot be compiled. Holds every refusal, in order of file and line."""

    def __init__(self, refusals: Iterable[Refusal]) -> None:
        self.refusals = sorted(set(refusals))
        super().__init__("\n".join(map(str, self.refusals)))


class Unsupported(Exception):
    """Raised while building. The statement being built turns it into a `Refusal` and carries on."""

    def __init__(self, reason: str, instead: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.instead = instead
        self.line = 0
