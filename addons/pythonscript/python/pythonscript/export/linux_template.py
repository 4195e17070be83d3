"""Lending the editor this computer's Linux template, when it has none installed."""

import os
import platform
import sys
from pathlib import Path

from pythonscript.export.platforms import Preset
from pythonscript.toolchain import cache_dir, find_engine
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.version import EngineKind, engine_version

_ARCHITECTURES = {"aarch64": "arm64", "i686": "x86_32", "armv7l": "arm32"}


def template_environment(preset: Preset, debug: bool, scratch: Path) -> dict[str, str]:
    """Variables under which the editor finds a template, with no path written into the preset."""
    kind: EngineKind = "debug" if debug else "release"
    architecture = _ARCHITECTURES.get(platform.machine(), platform.machine())
    wanted = preset.option("binary_format/architecture") or "x86_64"
    if sys.platform != "linux" or wanted != architecture or preset.option(f"custom_template/{kind}"):
        return {}
    name = f"godot/export_templates/{engine_version(find_engine())}.stable/linux_{kind}.{architecture}"
    if Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", name).is_file():
        return {}
    template = find_engine(kind)
    if _needs_cached_libraries(template):
        say(
            f"This export uses Debian's template, which needs libraries in {cache_dir()}, so it runs only "
            "on this computer. To share it, install the official templates (in the editor: "
            "Editor > Manage Export Templates) and export again."
        )
    (scratch / name).parent.mkdir(parents=True)
    (scratch / name).symlink_to(template)
    return {"XDG_DATA_HOME": str(scratch)}


def _needs_cached_libraries(template: Path) -> bool:
    return template.name.startswith("godot-template-") and template.is_relative_to(cache_dir())
