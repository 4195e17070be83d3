"""Turning the engine's account of an export into what the user should install or set."""

import os
import re
import sys

from pythonscript.export.platforms import PRESETS, Preset
from pythonscript.toolchain.progress import last_lines

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# A message may run over several lines; the engine's own source position ends it.
_COMPLAINT = re.compile(
    r"^(?:SCRIPT )?(?:ERROR|WARNING): (.*?)(?=^\s+at: |^\S*(?:ERROR|WARNING): |\Z)", re.M | re.S
)
_MISSING_TEMPLATE = re.compile(r"No export template found at the expected path:\s*(.+)[/\\]([^/\\\n]+)[/\\]")

_EDITOR_SETTING = "then in the editor (./run edit) set Editor > Editor Settings > Export > Android >"
_JAVA = (
    "OpenJDK 17. Install it (on Debian 12: sudo apt install openjdk-17-jdk), "
    f"{_EDITOR_SETTING} Java SDK Path."
)
_ANDROID_SDK = (
    "The Android SDK. Install Android's command-line tools, run\n"
    '  sdkmanager --sdk_root=FOLDER "platform-tools" "build-tools;35.0.1" "platforms;android-35"\n'
    f"{_EDITOR_SETTING} Android SDK Path to that FOLDER."
)
_RELEASE_KEY = (
    "A key to sign the release. Make one with\n"
    "  keytool -genkeypair -keystore release.keystore -alias game -keyalg RSA -validity 10000\n"
    "and set GODOT_ANDROID_KEYSTORE_RELEASE_PATH (its full path), GODOT_ANDROID_KEYSTORE_RELEASE_USER "
    "(the alias) and GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD. To try the game on your own phone, add "
    "--debug instead, which needs no key."
)
_GRADLE = (
    "A Gradle build, for an .aab. In the editor choose Project > Install Android Build Template, then in "
    "Project > Export turn on Use Gradle Build and set Export Format to AAB."
)
_TEAM = f"Your Apple team ID. Put it in application/app_store_team_id in {PRESETS}."
_XCODE = "A Mac with Xcode, to build the exported project and put it on a phone."
_TEXTURES = (
    "Mobile textures. Turn on Project Settings > Rendering > Textures > VRAM Compression > Import ETC2 ASTC."
)

_ADVICE = {
    r"Java SDK": _JAVA,
    r"Android SDK|apksigner": _ANDROID_SDK,
    r"(?i)release keystore": _RELEASE_KEY,
    r"Android build template|Invalid filename! Android APK": _GRADLE,
    r"Team ID": _TEAM,
    r"ETC2": _TEXTURES,
}


def complaints(log: str) -> list[str]:
    """The errors and warnings in the engine's output, each once."""
    return list(dict.fromkeys(text.strip() for text in _COMPLAINT.findall(_COLOUR.sub("", log))))


def explain_failure(log: str, preset: Preset, debug: bool) -> str:
    reported = "\n".join(complaints(log))
    heading = f"Nothing was exported for {preset.setting('name')}."
    account = f"Godot reported:\n{last_lines(reported or _COLOUR.sub('', log), 30)}"
    needs = _needs(reported, preset, debug)
    if not needs:
        return f"{heading} {account}"
    steps = [f"{number}. " + need.replace("\n", "\n   ") for number, need in enumerate(needs, 1)]
    pack = "The data pack alone needs none of this: give a name that ends in .pck."
    return "\n".join([f"{heading} {account}", "", "The export needs:", *steps, pack])


def _needs(reported: str, preset: Preset, debug: bool) -> list[str]:
    needs = [advice for words, advice in _ADVICE.items() if re.search(words, reported)]
    if missing := _MISSING_TEMPLATE.search(reported):
        folder, version = missing.groups()
        needs.insert(
            0,
            f"Godot's export templates, version {version}. In the editor (./run edit) choose Editor > "
            "Manage Export Templates > Download and Install. Or unzip "
            f"Godot_v{version.replace('.stable', '-stable')}_export_templates.tpz and put the files of its "
            f"templates folder in\n  {folder}/{version}",
        )
    if needs:
        needs += [need for need in _not_yet_reported(preset, debug) if need not in needs]
    return needs


def _not_yet_reported(preset: Preset, debug: bool) -> list[str]:
    """The engine asks for these only once it has everything else, which would cost the user another round."""
    platform = preset.setting("platform")
    if platform == "Android":
        has_key = preset.option("keystore/release") or os.environ.get("GODOT_ANDROID_KEYSTORE_RELEASE_PATH")
        return [] if debug or has_key else [_RELEASE_KEY]
    if platform == "iOS":
        team = [] if preset.option("application/app_store_team_id") else [_TEAM]
        return team if sys.platform == "darwin" else [*team, _XCODE]
    return []
