"""Java and the Android SDK: finding them, and telling the editor where they are."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from pythonscript.export.platforms import Preset
from pythonscript.toolchain.godot_folders import settings_file
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.project_file import ProjectFile, quote
from pythonscript.toolchain.version import Version, engine_version

API_LEVEL = 36
BUILD_TOOLS = "36.1.0"
_BACK_WORKS_FROM = Version(4, 6, 3)
_EXE, _BAT = (".exe", ".bat") if sys.platform == "win32" else ("", "")


class Tool(NamedTuple):
    title: str
    setting: str
    variable: str
    """The editor takes the setting from this, but only until it first saves its settings."""
    usual_places: Callable[[], Iterator[Path]]
    is_at: Callable[[Path], bool]

    def configured(self, editor: Path) -> Path | None:
        file = settings_file(editor)
        value = ProjectFile(file).get_string("resource", self.setting) if file.is_file() else None
        return Path(value) if value and self.is_at(Path(value)) else None

    def find(self, editor: Path) -> Path | None:
        named = os.environ.get(self.variable, "").strip('"')
        places = [Path(named).absolute(), *self.usual_places()] if named else self.usual_places()
        return self.configured(editor) or next(filter(self.is_at, places), None)


def _java_places() -> Iterator[Path]:
    if java := shutil.which("java"):
        yield Path(java).resolve().parents[1]
    if sys.platform == "win32":
        programs = Path(os.environ.get("PROGRAMFILES", ""))
        yield from sorted(programs.glob("*/jdk-*"), reverse=True)
        yield programs / "Android/Android Studio/jbr"
    elif sys.platform == "darwin":
        yield from sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"), reverse=True)
        yield Path("/Applications/Android Studio.app/Contents/jbr/Contents/Home")


def _is_java(folder: Path) -> bool:
    """`lib/modules` tells a real one from the stand-ins that macOS and Oracle's installer put on PATH."""
    return all((folder / name).is_file() for name in (f"bin/java{_EXE}", f"bin/keytool{_EXE}", "lib/modules"))


def _sdk_places() -> Iterator[Path]:
    """Where Android Studio puts it."""
    if sys.platform == "win32":
        yield Path(os.environ.get("LOCALAPPDATA", ""), "Android/Sdk")
    else:
        yield Path.home() / ("Library/Android/sdk" if sys.platform == "darwin" else "Android/Sdk")


def _is_sdk(folder: Path) -> bool:
    has_signer = any(folder.glob(f"build-tools/*/apksigner{_BAT}"))
    return has_signer and (folder / f"platform-tools/adb{_EXE}").is_file()


JAVA = Tool("Java SDK", "export/android/java_sdk_path", "JAVA_HOME", _java_places, _is_java)
SDK = Tool("Android SDK", "export/android/android_sdk_path", "ANDROID_HOME", _sdk_places, _is_sdk)


def configure_editor(editor: Path) -> dict[str, str]:
    """Fill in the editor's settings where they name no working tool. Returns the variables for its run."""
    variables = {}
    for tool in (JAVA, SDK):
        if folder := tool.find(editor):
            variables[tool.variable] = str(folder)
            if settings_file(editor).is_file() and not tool.configured(editor):
                settings = ProjectFile(settings_file(editor))
                settings.set("resource", tool.setting, quote(folder.as_posix()))
                settings.save()
                say(f"Set {tool.title} Path in the editor's settings to {folder}")
    return variables


def back_key_warning(preset: Preset, editor: Path) -> str | None:
    """From API 36, Android sends Back by a route that older engines do not listen to."""
    version = engine_version(editor)
    # Without Gradle the level is the template's own.
    level = preset.option("gradle_build/target_sdk") if preset.uses_gradle else ""
    if not level.isdecimal() or int(level) < API_LEVEL or version >= _BACK_WORKS_FROM:
        return None
    return (
        f"With Godot {version} and a target SDK of {level}, Android 16's Back key quits the app, "
        f"whatever the game asks. Export with Godot {_BACK_WORKS_FROM} or later."
    )
