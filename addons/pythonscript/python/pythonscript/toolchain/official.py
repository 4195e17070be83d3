"""Godot's official releases, checked against their published SHA-512 sums."""

import hashlib
import os
import platform
import shutil
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

from pythonscript.toolchain.cache import cache_dir, cached
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.progress import step
from pythonscript.toolchain.version import EngineKind, Version

RELEASES_URL = "https://github.com/godotengine/godot-builds/releases/download"
DEFAULT_VERSION = Version(4, 6, 3)
# The latest patch that we know of, for each version that a project may declare.
RELEASES = (Version(4, 5, 1), DEFAULT_VERSION, Version(4, 7, 2))
SUMS = "SHA512-SUMS.txt"
PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "arm64", "arm64": "arm64"}


class Download(NamedTuple):
    archive: str
    program: str
    """The binary's path in the unpacked archive."""


def download_for(kind: EngineKind, version: Version, system: str, machine: str) -> Download:
    """The published names, for a `sys.platform` and a `platform.machine()`."""
    processor = PROCESSORS.get(machine.lower())
    if processor is None or system not in ("linux", "win32", "darwin"):
        raise SetupError(f"Godot has no official build for {system} on {machine}.")
    stem = f"Godot_v{version}-stable"
    if kind != "editor":
        templates = {
            "linux": f"linux_{kind}.{processor}",
            "win32": f"windows_{kind}_{processor}.exe",
            "darwin": f"macos_template.app/Contents/MacOS/godot_macos_{kind}.universal",
        }
        return Download(f"{stem}_export_templates.tpz", f"templates/{templates[system]}")
    if system == "darwin":
        return Download(f"{stem}_macos.universal.zip", "Godot.app/Contents/MacOS/Godot")
    if system == "win32":
        name = f"{stem}_win64" if processor == "x86_64" else f"{stem}_windows_arm64"
        return Download(f"{name}.exe.zip", f"{name}_console.exe")
    return Download(f"{stem}_linux.{processor}.zip", f"{stem}_linux.{processor}")


def release_for(declared: Version | None) -> Version:
    if declared is None:
        return DEFAULT_VERSION
    return next((release for release in RELEASES if release[:2] == declared[:2]), declared)


def fetched_editors() -> list[Path]:
    """The latest first."""
    names = [entry.name.removesuffix("-editor") for entry in cache_dir().glob("engines/[0-9]*-editor")]
    versions = sorted((Version(*map(int, name.split("."))) for name in names), reverse=True)
    return [binary("editor", version) for version in versions]


def _entry(kind: EngineKind, version: Version) -> str:
    return f"engines/{version}-{'editor' if kind == 'editor' else 'templates'}"


def binary(kind: EngineKind, version: Version) -> Path:
    """Where that engine is once fetched."""
    download = download_for(kind, version, sys.platform, platform.machine())
    return cache_dir() / _entry(kind, version) / download.program


def fetch(kind: EngineKind, version: Version) -> Path:
    download = download_for(kind, version, sys.platform, platform.machine())
    release = f"{(os.environ.get('GODOT_MIRROR') or RELEASES_URL).rstrip('/')}/{version}-stable"

    def make(folder: Path) -> None:
        archive, sums = folder.parent / download.archive, folder.parent / SUMS
        with step(f"Downloading {download.archive}"):
            _save(f"{release}/{SUMS}", sums)
            expected = _published_sum(sums, download.archive)
            _save(f"{release}/{download.archive}", archive)
            with archive.open("rb") as stream:
                if hashlib.file_digest(stream, "sha512").hexdigest() != expected:
                    raise SetupError(f"{download.archive} does not match its published SHA-512.")
            _unzip(archive, folder)
            if (nested := folder / "templates/macos.zip").exists() and sys.platform == "darwin":
                _unzip(nested, nested.parent)
        if not (folder / download.program).is_file():
            raise SetupError(f"{download.archive} does not hold {download.program}.")

    return cached(_entry(kind, version), make) / download.program


def _save(url: str, path: Path) -> None:
    import http.client
    import urllib.request  # Slow to import, and seldom needed.

    with path.open("wb") as file:
        try:
            with urllib.request.urlopen(url, timeout=60) as response:
                shutil.copyfileobj(response, file)
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise SetupError(f"Cannot download {url}: {getattr(error, 'reason', error)}.") from None


def _published_sum(sums: Path, name: str) -> str:
    for line in sums.read_text(encoding="utf-8-sig", errors="replace").splitlines():
        checksum, _, listed = line.partition(" ")
        if listed.strip(" *") == name:
            return checksum.lower()
    raise SetupError(f"{SUMS} has no sum for {name}.")


def _unzip(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as contents:
            for member in contents.infolist():
                # zipfile drops modes, and not every archive records them.
                Path(contents.extract(member, folder)).chmod(0o755)
    except zipfile.BadZipFile as error:
        raise SetupError(f"Cannot unpack {archive.name}: {error}.") from None
