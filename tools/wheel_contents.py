"""Build hook: puts the Godot project and the rest of the addon into the wheel, so it plays anywhere."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PROJECT = ("project.godot", "export_presets.cfg", "assets", "config", "minigames", "scenes", "scripts_py")
ADDON = "addons/pythonscript"
ALREADY_PACKAGED = (f"{ADDON}/python/godot/", f"{ADDON}/python/pythonscript/")


class WheelContents(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        included = build_data["force_include"]
        for name in self._files(*PROJECT):
            included[name] = f"nyuron/_project/{name}"
        for name in self._files(ADDON):
            if not name.startswith(ALREADY_PACKAGED):
                included[name] = f"pythonscript/_addon{name.removeprefix(ADDON)}"

    def _files(self, *tops: str) -> Iterator[str]:
        root = Path(self.root)
        for top in tops:
            for path in [root / top, *sorted((root / top).rglob("*"))]:
                name = path.relative_to(root).as_posix()
                if path.is_file() and not self.build_config.path_is_excluded(name):
                    yield name
