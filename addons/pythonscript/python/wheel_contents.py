"""Build hook: puts the rest of the addon into a wheel, so that `init` can copy all of it into a project.

Its settings: `addon`, the addon's folder, and `also`, which maps a folder of the wheel to more paths for it.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ALREADY_PACKAGED = ("python/godot/", "python/pythonscript/")


class WheelContents(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        included, addon = build_data["force_include"], self.config["addon"]
        for path in self._files(addon):
            if not (name := path.relative_to(addon).as_posix()).startswith(ALREADY_PACKAGED):
                included[path.as_posix()] = f"pythonscript/_addon/{name}"
        for folder, tops in self.config.get("also", {}).items():
            included |= {path.as_posix(): f"{folder}/{path.as_posix()}" for path in self._files(*tops)}

    def _files(self, *tops: str) -> Iterator[Path]:
        root = Path(self.root)
        for top in tops:
            for path in [root / top, *sorted((root / top).rglob("*"))]:
                name = path.relative_to(root)
                if path.is_file() and not self.build_config.path_is_excluded(name.as_posix()):
                    yield name
