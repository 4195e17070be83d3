"""Finding Godot: $GODOT, then PATH, then the cache, then a download."""

import os
import platform
import shutil
import sys
from pathlib import Path

from pythonscript.toolchain import debian, official
from pythonscript.toolchain.cache import cache_dir, discard
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.version import MINIMUM_VERSION, EngineKind, Version, engine_version

VARIABLES: dict[EngineKind, str] = {"editor": "GODOT", "release": "GODOT_RELEASE", "debug": "GODOT_DEBUG"}


def find_engine(kind: EngineKind = "editor") -> Path:
    """The editor, or this machine's release or debug export template. Fetches it if need be."""
    if chosen := os.environ.get(VARIABLES[kind]):
        return _chosen(VARIABLES[kind], chosen)
    if kind != "editor":
        return _find_template(kind)
    for name in ("godot", "godot4"):
        if (found := shutil.which(name)) and _is_usable(Path(found)):
            return Path(found).absolute()
    if _has_debian_engine():
        return debian.binary(kind)
    return _fetch(kind, official.DEFAULT_VERSION)


def _chosen(variable: str, value: str) -> Path:
    path = Path(shutil.which(value) or value).expanduser().absolute()
    if path.suffix == ".app":
        path /= "Contents/MacOS/Godot"
    advice = f"Point it at a Godot {MINIMUM_VERSION} or later binary, or unset it to have one fetched."
    if not path.is_file():
        raise SetupError(f"{variable} is set to {value}, which is not a file. {advice}")
    try:
        version = engine_version(path)
    except SetupError as error:
        raise SetupError(f"{error}\n{variable} names it. {advice}") from None
    if version < MINIMUM_VERSION:
        raise SetupError(f"{variable} is set to {value}, which is Godot {version}. {advice}")
    return path


def _is_usable(binary: Path) -> bool:
    try:
        return binary.is_file() and engine_version(binary) >= MINIMUM_VERSION
    except SetupError:
        return False


def _has_debian_engine() -> bool:
    if _is_usable(debian.binary("editor")):
        return True
    # It names its loader by absolute path, so it stops working when the cache is moved.
    if debian.binary("editor").exists() and not _is_usable(debian.binary("editor")):
        discard(cache_dir() / debian.ENTRY)
    return False


def _find_template(kind: EngineKind) -> Path:
    editor = find_engine()
    version = engine_version(editor)
    for candidate in (editor.resolve().with_name(debian.PROGRAMS[kind]), _installed_template(kind, version)):
        if candidate and _is_usable(candidate):
            return candidate
    return _fetch(kind, version)


def _installed_template(kind: EngineKind, version: Version) -> Path | None:
    """Where the editor's own template manager puts it."""
    data = {
        "win32": Path(os.environ.get("APPDATA", "")) / "Godot",
        "linux": Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "godot",
    }.get(sys.platform)
    if data is None:
        return None  # On macOS it stays zipped.
    program = official.download_for(kind, version, sys.platform, platform.machine()).program
    return data / "export_templates" / f"{version}.stable" / Path(program).name


def _fetch(kind: EngineKind, version: Version) -> Path:
    causes = []
    if debian.is_debian() and not os.environ.get("GODOT_MIRROR") and not _has_official(kind, version):
        try:
            binary = debian.fetch(kind)
            # A template runs packs from its own version and from older ones.
            if engine_version(binary) >= (MINIMUM_VERSION if kind == "editor" else version):
                return binary
        except SetupError as error:
            causes.append(f"From Debian: {error}")
        say("Debian's Godot is not to be had; trying the official release.")
    try:
        return official.fetch(kind, version)
    except SetupError as error:
        causes.append(str(error))
    wanted = f"Godot {MINIMUM_VERSION} or later" if kind == "editor" else f"Godot's {kind} export template"
    advice = f"Check the network and try again, or install it yourself and set {VARIABLES[kind]} to its path."
    raise SetupError("\n".join([f"{wanted} was not found, and could not be fetched.", *causes, advice]))


def _has_official(kind: EngineKind, version: Version) -> bool:
    try:
        return official.binary(kind, version).is_file()
    except SetupError:
        return False
