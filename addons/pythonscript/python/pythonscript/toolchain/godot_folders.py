"""Where an editor keeps its settings and its export templates."""

import os
import sys
from pathlib import Path

from pythonscript.toolchain.version import engine_version, release_name


def templates_folder(editor: Path) -> Path:
    return _folder(editor, "XDG_DATA_HOME", ".local/share") / "export_templates" / release_name(editor)


def settings_file(editor: Path) -> Path:
    major, minor, _ = engine_version(editor)
    return _folder(editor, "XDG_CONFIG_HOME", ".config") / f"editor_settings-{major}.{minor}.tres"


def _folder(editor: Path, linux_variable: str, linux_default: str) -> Path:
    beside = editor.resolve().parent
    if beside.match("*.app/Contents/MacOS"):
        beside = beside.parents[2]
    if (beside / "._sc_").exists() or (beside / "_sc_").exists():  # Self-contained, as Steam's is.
        return beside / "editor_data"
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA", "")) / "Godot"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Godot"
    return Path(os.environ.get(linux_variable) or Path.home() / linux_default) / "godot"
