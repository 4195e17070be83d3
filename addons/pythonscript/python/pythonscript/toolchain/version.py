"""Which Godot a binary is, and which a project is for."""

import functools
import re
from pathlib import Path
from typing import Literal, NamedTuple

from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import file_state
from pythonscript.toolchain.progress import last_lines, run_tool
from pythonscript.toolchain.project_file import open_project

EngineKind = Literal["editor", "release", "debug"]


class Version(NamedTuple):
    major: int
    minor: int
    patch: int = 0

    def __str__(self) -> str:
        """As Godot spells it: no patch number of zero."""
        return ".".join(map(str, self if self.patch else self[:2]))


MINIMUM_VERSION = Version(4, 5)
_RELEASE = re.compile(r"^(\d+)\.(\d+)(?:\.(\d+))?\.(?:stable|dev|alpha|beta|rc)\d*(?:\.mono)?", re.MULTILINE)


def declared_version(project: Path) -> Version | None:
    """The Godot that last saved the project's settings."""
    features = open_project(project).get_strings("application", "config/features")
    versions = (re.fullmatch(r"([0-9]{1,4})\.([0-9]{1,4})", feature) for feature in features)
    return next((Version(int(match[1]), int(match[2])) for match in versions if match), None)


def engine_version(binary: Path) -> Version:
    return _ask_version(binary, file_state(binary))[0]


def release_name(binary: Path) -> str:
    """As in "4.5.1.stable" or "4.7.beta2.mono": what Godot calls the folder of its export templates."""
    return _ask_version(binary, file_state(binary))[1]


@functools.cache
def _ask_version(binary: Path, _state: object) -> tuple[Version, str]:
    output = run_tool([binary, "--headless", "--version"], timeout=60).stdout
    match = _RELEASE.search(output)
    if not match:
        raise SetupError(f"{binary} did not report a Godot version.\n{last_lines(output, 4)}".rstrip())
    return Version(*(int(number or 0) for number in match.groups())), match[0]
