"""The platforms, and a project's export preset for each."""

import os
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from pythonscript.toolchain import SetupError
from pythonscript.toolchain.project_file import ProjectFile

PRESETS = "export_presets.cfg"
CREDENTIALS = ".godot/export_credentials.cfg"


class ExportError(SetupError):
    """An export was not made. The message is for the user, and says what to do."""


class Platform(NamedTuple):
    title: str
    """As export_presets.cfg spells it."""
    suffixes: tuple[str, ...]
    """What a full export may be called, the usual one first."""
    takes_any_name: bool = False


PLATFORMS = {
    "android": Platform("Android", (".apk", ".aab")),
    "ios": Platform("iOS", (".xcodeproj", ".ipa")),
    "linux": Platform("Linux", (".x86_64",), takes_any_name=True),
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
        self.project, self.platform = project, platform
        self.file = ProjectFile(project / PRESETS)
        sections: list[str] = []
        while self.file.section(section := f"preset.{len(sections)}"):
            sections.append(section)
        matching = [s for s in sections if self.file.get_string(s, "platform") == platform.title]
        if not matching:
            raise missing
        self.section = max(matching, key=self._runnability)

    def _runnability(self, section: str) -> tuple[bool, bool]:
        """Godot 4.7 lists the runnable presets in a section. Before, each said so itself."""
        listed = self.file.get_string("runnable_presets", self.platform.title)
        return self.file.get_string(section, "name") == listed, self.file.get(section, "runnable") == "true"

    def setting(self, key: str) -> str:
        return self.file.get_string(self.section, key) or ""

    def option(self, key: str) -> str:
        """The editor keeps the secret ones in a file of their own."""
        secrets = self.project / CREDENTIALS
        files = [ProjectFile(secrets), self.file] if secrets.is_file() else [self.file]
        return next(filter(None, (file.get_string(f"{self.section}.options", key) for file in files)), "")

    def is_on(self, key: str) -> bool:
        return self.file.get(f"{self.section}.options", key) == "true"

    @property
    def uses_gradle(self) -> bool:
        return self.is_on("gradle_build/use_gradle_build")

    def path_of(self, value: str) -> Path:
        return self.project / value.removeprefix("res://")

    def default_output(self) -> Path:
        """The preset's export path, unless that is of another computer. Or else a name in build/."""
        path = Path(os.path.normpath(self.path_of(value := self.setting("export_path"))))
        is_inside = path.is_relative_to(self.project) and not PureWindowsPath(value).drive
        if path.suffix in self.platform.suffixes and (is_inside or os.path.isdir(path.parent)):
            return path
        is_bundle = (
            self.uses_gradle and self.file.get(f"{self.section}.options", "gradle_build/export_format") == "1"
        )
        stem = "index" if self.platform.title == "Web" else self.project.resolve().name
        return self.project / "build" / f"{stem}{self.platform.suffixes[is_bundle]}"
