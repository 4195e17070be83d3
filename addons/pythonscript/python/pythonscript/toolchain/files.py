"""Listing, fingerprinting and copying files, without ever leaving one half-written."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from pythonscript.toolchain.cache import digest

PARTIAL_SUFFIX = ".partial"


def list_files(root: Path, skip_folder: Callable[[Path], bool] = lambda folder: False) -> dict[str, Path]:
    """Relative posix path -> file, in name order. Hidden folders and bytecode are left out."""
    return dict(sorted(_walk(root, "", skip_folder, (root.resolve(),)))) if root.is_dir() else {}


def _walk(
    folder: Path, prefix: str, skip_folder: Callable[[Path], bool], visiting: tuple[Path, ...]
) -> Iterator[tuple[str, Path]]:
    with os.scandir(folder) as listing:
        entries = list(listing)
    for entry in entries:
        path = Path(entry.path)
        if entry.is_file():
            if not (entry.name.startswith(".") and entry.name.endswith(PARTIAL_SUFFIX)):
                yield prefix + entry.name, path
        elif entry.is_dir() and entry.name[0] != "." and entry.name != "__pycache__":
            real = path.resolve()
            if real not in visiting and not skip_folder(path):
                yield from _walk(path, f"{prefix}{entry.name}/", skip_folder, (*visiting, real))


def content_digest(files: Mapping[str, Path]) -> str:
    return digest([(name, hashlib.sha256(path.read_bytes()).digest()) for name, path in files.items()])


def file_state(path: Path) -> tuple[int, int] | None:
    """Changes when the file does. Cheaper than reading it."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_size, status.st_mtime_ns


def holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except FileNotFoundError:
        return False


def write_file(path: Path, data: bytes) -> None:
    """Replace a file in one step. One that already holds `data` is not touched."""
    if holds(path, data):
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}{PARTIAL_SUFFIX}")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def make_executable(path: Path) -> None:
    """For whoever may read it."""
    mode = path.stat().st_mode
    path.chmod(mode | (mode & 0o444) >> 2)


def mirror(files: Mapping[str, Path], target: Path, keep: Callable[[str], bool] = lambda name: False) -> None:
    """Make `target` hold these files and no others, apart from those to `keep` and Godot's notes on them."""
    for name, path in list_files(target).items():
        described = name.removesuffix(".uid").removesuffix(".import")
        if name not in files and described not in files and not keep(name):
            path.unlink()
    for name, source in files.items():
        write_file(target / name, source.read_bytes())
