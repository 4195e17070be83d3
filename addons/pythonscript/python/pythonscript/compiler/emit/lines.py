"""GDScript statements as a tree of lines, and the locals that they mention.

Python's locals belong to the function and GDScript's to a block, so where a local is declared, and
what it is called, is settled only when its function is complete. Until then text holds a mark for it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

MARK = re.compile("\x01(\\d+)([\x02\x03])")
BINDER = "\x03"


@dataclass(eq=False)
class Local:
    number: int
    name: str
    annotation: str
    is_temporary: bool = False

    @property
    def mark(self) -> str:
        return f"\x01{self.number}\x02"

    @property
    def binder(self) -> str:
        """The mark for where a `for` or a parameter list introduces it."""
        return f"\x01{self.number}{BINDER}"


@dataclass(eq=False)
class Line:
    text: str
    source_line: int = 0
    body: list["Line"] | None = None
    assigns: Local | None = None
    """If set, `text` is only the value."""
    iterates: Local | None = None
    """If set, `text` is only what a `for` runs over."""
    declares: bool = False
    mentions: set[int] = field(default_factory=set)
    """The locals in this line and its body."""

    @property
    def keyword(self) -> str:
        if self.assigns or self.iterates:
            return "for" if self.iterates else ""
        return self.text.partition(" ")[0].removesuffix(":")


def walk(lines: list[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        if line.body:
            yield from walk(line.body)


def leaves_block(lines: list[Line], keywords: tuple[str, ...] = ("return",)) -> bool:
    """Whether GDScript's analyser can see that control never runs off the end."""
    if not lines or lines[-1].keyword != "else":
        return bool(lines) and lines[-1].keyword in keywords
    for branch in reversed(lines):
        if not leaves_block(branch.body or [], keywords):
            return False
        if branch.keyword == "if":
            break
    return True


def zero_of(annotation: str) -> str:
    """A value of the type, for a variable that Python has not assigned yet."""
    simple = {"int": "0", "float": "0.0", "bool": "false", "String": '""', "Array": "[]", "Dictionary": "{}"}
    if annotation in simple:
        return simple[annotation]
    return f"{annotation}()" if _VALUE_TYPE.fullmatch(annotation) else "null"


_VALUE_TYPE = re.compile(
    r"Vector[234]i?|Rect2i?|Transform[23]D|Packed\w+Array|Color|Plane|Quaternion|AABB|Basis|Projection"
    r"|NodePath|RID|Callable|Signal"
)
