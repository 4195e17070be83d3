"""Where people keep Godot. It has no installer, so it is mostly wherever its archive was unpacked."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

_FOLDERS = ("Desktop", "Downloads", "Documents", "Applications", "Apps", "Programs", "Tools", "")
_ON_STEAM = "Steam/steamapps/common"
# Only the names that Godot is published under, since each match is then run to ask its version.
_PROGRAMS = {
    "win32": r"godot4?\.exe|godot_v4\..*_win(?:64|dows_arm64)\.exe|godot\.windows\.opt\.tools\.64\.exe",
    "darwin": r"godot.*\.app",
    "linux": r"godot_v4\..*_linux[._](?:x86_64|arm64)|godot\.x11\.opt\.tools\.64",
}
_DEPTH = 3


def installed_engines(system: str = sys.platform) -> Iterator[Path]:
    """Programs that look like Godot's editor. Within a folder, the later version comes first."""
    for folder in _usual_folders(system):
        yield from engines_in(folder, system)


def engines_in(folder: Path, system: str = sys.platform) -> list[Path]:
    found = _search(folder, _PROGRAMS.get(system, _PROGRAMS["linux"]), _DEPTH)
    return [program_of(path) for path in sorted(found, key=_preference, reverse=True)]


def program_of(path: Path) -> Path:
    """What to run: the binary in a macOS bundle, or on Windows the twin that writes to the terminal."""
    if path.suffix == ".app":
        return path / "Contents/MacOS/Godot"
    console = path.parent / f"{path.stem}_console.exe"
    return console if path.suffix == ".exe" and console.is_file() else path


def _preference(path: Path) -> tuple[bool, list[int]]:
    """The .NET build starts only if the .NET SDK is installed."""
    version = path.name.partition("-")[0]
    return "mono" not in path.name.lower(), [int(number) for number in re.findall(r"[0-9]+", version)]


def _usual_folders(system: str) -> list[Path]:
    home = Path.home()
    folders = [home / name for name in _FOLDERS]
    if system == "darwin":
        # macOS asks the user before a program lists Downloads, Desktop or Documents. One question is enough.
        steam = home / "Library/Application Support" / _ON_STEAM
        return [Path("/Applications"), home / "Applications", steam, home / "Downloads"]
    if system != "win32":
        return [*folders, home / ".local/share" / _ON_STEAM, Path("/opt")]
    if cloud := os.environ.get("ONEDRIVE"):
        folders += [
            Path(cloud),
            *_listing(Path(cloud)),
        ]  # It has Desktop and Documents, in the user's language.
    places = [
        ("LOCALAPPDATA", "Programs"),
        ("LOCALAPPDATA", "Microsoft/WinGet/Packages"),
        ("USERPROFILE", "scoop/apps"),
        ("PROGRAMFILES", ""),
        ("PROGRAMFILES(X86)", _ON_STEAM),
        ("SYSTEMDRIVE", ""),
    ]
    return folders + [Path(f"{os.environ[root]}/{name}") for root, name in places if os.environ.get(root)]


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _search(folder: Path, program: str, depth: int) -> Iterator[Path]:
    """At the top, only names that mention Godot are looked into."""
    for path in _listing(folder):
        if depth == _DEPTH and "godot" not in path.name.lower():
            continue
        # Windows unpacks Godot_v4.5-stable_win64.exe.zip into a folder with the program's own name.
        if re.fullmatch(program, path.name, re.IGNORECASE) and os.path.isfile(program_of(path)):
            yield path
        elif depth > 1:
            yield from _search(path, program, depth - 1)
