"""Cuts a support file down to some of its members, and what they name in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pythonscript.compiler.graphs import reached

_MEMBER = re.compile(r"(?m)^(?=(?:static )?(?:func|var) |const |class )")
_NAME = re.compile(r"(?:static )?\w+ (\w+)")
STRING = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*\'""")
_UNQUALIFIED = re.compile(r"(?<![\w.])(?:self\.)?(\w+)")


@dataclass(frozen=True)
class SupportFile:
    head: str
    members: dict[str, str]
    """Without its preloads, which are there only so that the file works as it stands."""

    @classmethod
    def parse(cls, text: str) -> "SupportFile":
        head, *members = _MEMBER.split(text)
        own = (member for member in members if " = preload(" not in member)
        return cls(head, {found[1]: member for member in own if (found := _NAME.match(member))})

    def hooks(self) -> list[str]:
        """The members that the engine may call unasked."""
        return [
            name for name, text in self.members.items() if text.startswith(("func _", "static func _static"))
        ]

    @cached_property
    def _mentions(self) -> dict[str, set[str]]:
        """For each member, the others that it names."""
        return {
            name: self.members.keys() & _UNQUALIFIED.findall(STRING.sub("", text))
            for name, text in self.members.items()
        }

    def reached_from(self, names: Iterable[str]) -> str:
        kept = reached(self.members.keys() & names, self._mentions.__getitem__)
        return "".join(text for name, text in self.members.items() if name in kept)
