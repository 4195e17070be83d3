"""The platforms, and a project's export preset for each."""

from pathlib import Path
from typing import NamedTuple

from pythonscript.toolchain import SetupError
from pythonscript.toolchain.project_file import ProjectFile

PRESETS = "export_presets.cfg"


class ExportError(SetupError):
    """An export was not made. The message is for the user, and says what to do."""


class Platform(NamedTuple):
    title: str
    """As export_presets.cfg spells it."""
    suffixes: tuple[str, ...]
    """What a full export may be called; empty if anything goes."""


PLATFORMS = {
    "android": Platform("Android", (".apk", ".aab")),
    "ios": Platform("iOS", (".xcodeproj", ".ipa")),
    "linux": Platform("Linux", ()),
    "windows": Platform("Windows Desktop", (".exe", ".zip")),
    "web": Platform("Web", (".html",)),
}


class Preset:
    """The project's preset for a platform: the runnable one, or else the first."""

    def __init__(self, project: Path, platform: Platform) -> None:
        missing = ExportError(
            f"{project} has no export preset for {platform.title}. "
            f"In the editor, choose Project > Export > Add > {platform.title}."
        )
        if not (project / PRESETS).is_file():
            raise missing
        self.file = ProjectFile(project / PRESETS)
        sections: list[str] = []
        while self.file.section(section := f"preset.{len(sections)}"):
            sections.append(section)
        matching = [s for s in sections if self.file.get_string(s, "platform") == platform.title]
        if not matching:
            raise missing
        self.section = max(matching, key=lambda section: self.file.get(section, "runnable") == "true")

    def setting(self, key: str) -> str:
        return self.file.get_string(self.section, key) or ""

    def option(self, key: str) -> str:
        return self.file.get_string(f"{self.section}.options", key) or ""
