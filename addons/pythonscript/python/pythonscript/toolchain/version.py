"""Which Godot a binary is."""

import functools
import re
from pathlib import Path
from typing import Literal, NamedTuple

from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import file_state
from pythonscript.toolchain.progress import last_lines, run_tool

EngineKind = Literal["editor", "release", "debug"]


class Version(NamedTuple):
    major: int
    minor: int
    patch: int = 0

    def __str__(self) -> str:
        """As Godot spells it: no patch number of zero."""
        return ".".join(map(str, self if self.patch else self[:2]))


MINIMUM_VERSION = Version(4, 5)


def engine_version(binary: Path) -> Version:
    return _ask_version(binary, file_state(binary))


@functools.cache
def _ask_version(binary: Path, _state: object) -> Version:
    output = run_tool([binary, "--headless", "--version"], timeout=60).stdout
    match = re.search(r"^(\d+)\.(\d+)(?:\.(\d+))?\.(?:stable|dev|alpha|beta|rc)", output, re.MULTILINE)
    if not match:
        raise SetupError(f"{binary} did not report a Godot version.\n{last_lines(output, 4)}".rstrip())
    return Version(*(int(number or 0) for number in match.groups()))
