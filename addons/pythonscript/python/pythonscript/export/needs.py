"""What an export for each platform needs, whether this computer has it, and how to get it."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pythonscript.export import android
from pythonscript.export.linux_template import can_lend
from pythonscript.export.platforms import PRESETS, Preset
from pythonscript.toolchain.godot_folders import templates_folder
from pythonscript.toolchain.launch import RUN
from pythonscript.toolchain.project_file import open_project

_KEY = "GODOT_ANDROID_KEYSTORE_RELEASE"
_GET_JAVA = (
    "Install OpenJDK 17 (Windows: winget install Microsoft.OpenJDK.17; Debian 12: sudo apt install "
    "openjdk-17-jdk). If it is then not found, set JAVA_HOME to its folder."
)
_GET_SDK = (
    "Install Android Studio and start it once. Or install Android's command-line tools, run\n"
    f'  sdkmanager --sdk_root=FOLDER "platform-tools" "build-tools;{android.BUILD_TOOLS}" '
    f'"platforms;android-{android.API_LEVEL}"\nand set ANDROID_HOME to that FOLDER.'
)
_GET_KEY = (
    "To try the game on your own phone, export with --debug, which needs none. To publish, make one with\n"
    "  keytool -genkeypair -keystore release.keystore -alias game -keyalg RSA -validity 10000\n"
    f"and set {_KEY}_PATH (its full path), {_KEY}_USER (the alias) and {_KEY}_PASSWORD."
)
GET_GRADLE = (
    "In the editor choose Project > Install Android Build Template, then in Project > Export turn on "
    "Use Gradle Build, and for an .aab set Export Format to AAB."
)
_GET_TEXTURES = "Turn on Project Settings > Rendering > Textures > VRAM Compression > Import ETC2 ASTC."


class Need(NamedTuple):
    title: str
    found: str | Path | None
    """Where or what it is, or None if it is missing."""
    next_step: str


def needs(preset: Preset, editor: Path, *, debug: bool) -> list[Need]:
    """Looks, and neither downloads nor changes anything."""
    others = {"Android": _android, "iOS": _ios}.get(preset.setting("platform"))
    return [_template(preset, editor, debug), *(others(preset, editor, debug) if others else ())]


def _template(preset: Preset, editor: Path, debug: bool) -> Need:
    kind, title = "debug" if debug else "release", "Export template"
    if preset.uses_gradle:
        folder = preset.path_of(preset.option("gradle_build/gradle_build_directory") or "android") / "build"
        return Need("Android build template", _if_file(folder / "build.gradle"), GET_GRADLE)
    if custom := preset.option(f"custom_template/{kind}"):
        advice = f"There is no {custom}. Correct or empty custom_template/{kind} in {PRESETS}."
        return Need(title, _if_file(preset.path_of(custom)), advice)
    folder = templates_folder(editor)
    found: str | Path | None = _if_file(folder / _template_name(preset, kind))
    if found is None and can_lend(preset, debug):
        found = "this computer's own, fetched when it is needed"
    archive = "Godot_v{}-{}_export_templates.tpz".format(*folder.name.removesuffix(".mono").rsplit(".", 1))
    return Need(
        title,
        found,
        f"In the editor ({RUN} edit) choose Editor > Manage Export Templates > Download and Install. "
        f"Or unzip {archive} and put the files of its templates folder in\n  {folder}",
    )


def _template_name(preset: Preset, kind: str) -> str:
    processor = preset.option("binary_format/architecture") or "x86_64"
    linking = "_dlink" if preset.is_on("variant/extensions_support") else ""
    threads = "" if preset.is_on("variant/thread_support") else "_nothreads"
    return {
        "Android": f"android_{kind}.apk",
        "iOS": "ios.zip",
        "Linux": f"linux_{kind}.{processor}",
        "Windows Desktop": f"windows_{kind}_{processor}.exe",
        "Web": f"web{linking}{threads}_{kind}.zip",
    }[preset.setting("platform")]


def _android(preset: Preset, editor: Path, debug: bool) -> Iterator[Need]:
    yield Need(android.JAVA.title, android.JAVA.find(editor), _GET_JAVA)
    yield Need(android.SDK.title, android.SDK.find(editor), _GET_SDK)
    yield _textures(preset)
    if not debug:
        path, user, password = (
            os.environ.get(f"{_KEY}_{variable}") or preset.option(f"keystore/release{option}")
            for variable, option in (("PATH", ""), ("USER", "_user"), ("PASSWORD", "_password"))
        )
        yield Need("Release key", _if_file(preset.path_of(path)) if user and password else None, _GET_KEY)


def _ios(preset: Preset, editor: Path, debug: bool) -> Iterator[Need]:
    option = "application/app_store_team_id"
    yield Need("Apple team ID", preset.option(option) or None, f"Put yours in {option} in {PRESETS}.")
    yield _textures(preset)


def xcode() -> Need:
    """Not for the export, but for what comes after it."""
    found = shutil.which("xcodebuild") if sys.platform == "darwin" else None
    return Need("Xcode", found, "Open the exported project on a Mac with Xcode, to put it on a phone.")


def _textures(preset: Preset) -> Need:
    setting = open_project(preset.project).get("rendering", "textures/vram_compression/import_etc2_astc")
    return Need("Textures for phones", "on" if setting == "true" else None, _GET_TEXTURES)


def _if_file(path: Path) -> Path | None:
    return path if os.path.isfile(path) else None
