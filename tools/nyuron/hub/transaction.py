"""Changing many files so that all change or none does, even if the process is killed.

New contents and copies of the old are staged first. While the journal exists the changes may be half made,
and whoever finds it undoes them. Deleting the journal commits.
"""

import json
import os
import shutil
import stat
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from nyuron.hub.draft import folders_above, is_inside
from nyuron.hub.manifest import fingerprint
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.files import make_executable

STAGING = ".nyuron-pending"
JOURNAL = f"{STAGING}/journal.json"


def check_writable(root: Path, names: Iterable[str]) -> None:
    _check_permission(root)
    for name in names:
        for step in (*folders_above(name), name):
            path = root / step
            if path.is_symlink():
                raise SetupError(f"{path} is a link, so a change there would reach outside the project.")
            if step != name and path.is_file():
                raise SetupError(f"{path} is a file, but a folder must go there. Move it away and try again.")
        folder = next(parent for parent in (root / name).parents if parent.exists())
        _check_permission(folder)
        if (root / name).exists():
            _check_permission(root / name)


def _check_permission(path: Path) -> None:
    # The mode is looked at too, because `access` says yes to an administrator.
    if not os.access(path, os.W_OK) or not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
        raise SetupError(f"{path} is read-only. Nothing was changed.")


def apply(root: Path, changes: Mapping[str, bytes | None]) -> None:
    """Write each file, or delete it for None."""
    staging = root / STAGING
    try:
        _stage(root, changes)
        for index, (name, data) in enumerate(changes.items()):
            if data is None:
                (root / name).unlink()
            else:
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / f"{index}.new").replace(root / name)
        (root / JOURNAL).unlink()
    except BaseException as error:
        roll_back(root)
        if isinstance(error, OSError):
            raise SetupError(f"Cannot change {root}: {error}. It is as it was.") from None
        raise
    shutil.rmtree(staging)


def _stage(root: Path, changes: Mapping[str, bytes | None]) -> None:
    staging = root / STAGING
    staging.mkdir()
    for index, (name, data) in enumerate(changes.items()):
        new = staging / f"{index}.new"
        if data is not None:
            new.write_bytes(data)
        if (root / name).exists():
            shutil.copy2(root / name, staging / f"{index}.old")
            if data is not None:
                shutil.copymode(root / name, new)
        elif data is not None and data.startswith(b"#!"):
            make_executable(new)
    journal = {
        "files": [[name, fingerprint(data), (root / name).exists()] for name, data in changes.items()],
        "folders": new_folders(root, [name for name, data in changes.items() if data is not None]),
    }
    (staging / "journal.new").write_text(json.dumps(journal), encoding="utf-8")
    (staging / "journal.new").replace(root / JOURNAL)


def was_interrupted(root: Path) -> bool:
    return (root / JOURNAL).exists()


def roll_back(root: Path) -> None:
    """Undo an unfinished `apply`, if there is one. This can itself be interrupted and repeated."""
    staging = root / STAGING
    if was_interrupted(root):
        files, folders = _read_journal(root)
        for index, (name, written, existed) in enumerate(files):
            path, old = root / name, staging / f"{index}.old"
            # Anything else was never changed, is already undone, or has been edited since.
            if fingerprint(path.read_bytes() if path.is_file() else None) != written:
                continue
            if not existed:
                path.unlink()
            elif old.exists():
                old.replace(path)
        remove_empty_folders(root, folders)
        (root / JOURNAL).unlink()
    if staging.exists():
        shutil.rmtree(staging)


def _read_journal(root: Path) -> tuple[list[tuple[str, str | None, bool]], list[str]]:
    with suppress(ValueError, TypeError, KeyError):
        journal = json.loads((root / JOURNAL).read_bytes())
        files = [(name, written, existed) for name, written, existed in journal["files"]]
        if all(map(is_inside, [*(file[0] for file in files), *journal["folders"]])):
            return files, journal["folders"]
    raise SetupError(f"{root / JOURNAL} is damaged. Check the hub's files, then delete {root / STAGING}.")


def new_folders(root: Path, names: Iterable[str]) -> list[str]:
    return sorted({above for name in names for above in folders_above(name) if not (root / above).exists()})


def remove_empty_folders(root: Path, folders: Iterable[str]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            (root / folder).rmdir()
