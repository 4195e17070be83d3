"""Lending the editor this computer's Linux template, when it has none installed."""

import platform
import sys
from pathlib import Path

from pythonscript.export.platforms import Preset
from pythonscript.toolchain import cache_dir, find_engine
from pythonscript.toolchain.godot_folders import templates_folder
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.version import EngineKind

_ARCHITECTURES = {"aarch64": "arm64", "i686": "x86_32", "armv7l": "arm32"}


def can_lend(preset: Preset, debug: bool) -> bool:
    wanted = preset.option("binary_format/architecture") or "x86_64"
    is_custom = preset.option(f"custom_template/{'debug' if debug else 'release'}")
    is_native = (
        sys.platform == "linux" and preset.setting("platform") == "Linux" and wanted == _architecture()
    )
    return is_native and not is_custom


def _architecture() -> str:
    return _ARCHITECTURES.get(platform.machine(), platform.machine())


def template_environment(preset: Preset, debug: bool, scratch: Path) -> dict[str, str]:
    """Variables under which the editor finds a template, with no path written into the preset."""
    kind: EngineKind = "debug" if debug else "release"
    installed = templates_folder(find_engine()) / f"linux_{kind}.{_architecture()}"
    if not can_lend(preset, debug) or installed.is_file():
        return {}
    name = Path("godot/export_templates", installed.parent.name, installed.name)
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
