"""The cache folder, whose entries are whole or absent whatever happens while they are made."""

import glob
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.progress import say


def cache_dir() -> Path:
    """Where downloads and builds live. Everything in it can be made again."""
    if chosen := os.environ.get("PYTHONSCRIPT_CACHE"):
        return Path(chosen).expanduser().absolute()
    if base := os.environ.get("XDG_CACHE_HOME"):
        return Path(base).absolute() / "pythonscript"
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local") / "pythonscript"
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches/pythonscript"
    return Path.home() / ".cache/pythonscript"


def digest(*parts: object) -> str:
    """A short name for these values."""
    return hashlib.sha256(repr(parts).encode("utf-8", "backslashreplace")).hexdigest()[:16]


@contextmanager
def locked(subject: Path) -> Iterator[None]:
    """Let one process at a time work on `subject`. The system frees the lock if its holder dies."""
    import filelock  # Slow to import, and a start with nothing to do takes no lock.

    path = cache_dir() / "locks" / f"{digest(str(subject.resolve()))}.lock"
    lock = filelock.FileLock(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except filelock.Timeout:
        say(f"Waiting for another set-up of {subject}...")
        lock.acquire()
    except OSError as error:
        raise SetupError(
            f"Cannot write to the cache folder {cache_dir()}: {error.strerror}. "
            "Set PYTHONSCRIPT_CACHE to a folder you can write to."
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """A temporary folder on the same disk as `target`, whose lock the caller holds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".{target.name}.partial-"
    for abandoned in target.parent.glob(f"{glob.escape(prefix)}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A new name each time: a killed set-up's compiler or download may still be writing to the old one.
    with tempfile.TemporaryDirectory(prefix=prefix, dir=target.parent, ignore_cleanup_errors=True) as name:
        yield Path(name)


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """The cache entry `name`. If it is missing, `make` fills an empty folder that then becomes it.

    `make` may keep temporary files in that folder's parent.
    """
    entry = cache_dir() / name
    if entry.is_dir():
        return entry
    with locked(entry):
        if not entry.is_dir():
            with scratch_beside(entry) as scratch:
                draft = scratch / "entry"
                draft.mkdir()
                make(draft)
                draft.rename(entry)
    return entry


def discard(entry: Path) -> None:
    """Remove a cache entry in one step."""
    with locked(entry), scratch_beside(entry) as scratch:
        if entry.exists():
            entry.rename(scratch / "entry")
