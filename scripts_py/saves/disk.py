"""Whole files, read with a size limit and replaced in one step."""

from godot import OK, DirAccess, FileAccess, error_string
from scripts_py.saves.tidy import PENDING

LARGEST_FILE = 1_000_000
TOO_LARGE = "it is larger than 1 MB"


class Contents:
    def __init__(self, exists: bool, data: list[int], refusal: str = "") -> None:
        self.exists = exists
        self.data = data
        # Why a file that exists was not read; empty if it was.
        self.refusal = refusal


def read_file(path: str) -> Contents:
    if DirAccess.dir_exists_absolute(path):
        return Contents(True, [], "it is a folder")
    if not FileAccess.file_exists(path):
        return Contents(False, [])
    file = FileAccess.open(path, FileAccess.READ)
    if file is None:
        return Contents(True, [], f"it cannot be opened ({error_string(FileAccess.get_open_error())})")
    length = file.get_length()
    data: list[int] = [] if length > LARGEST_FILE else list(file.get_buffer(length))
    file.close()
    if len(data) != length:
        return Contents(True, [], TOO_LARGE if length > LARGEST_FILE else "it cannot be read to its end")
    return Contents(True, data)


def pending_path(path: str) -> str:
    return path + PENDING


def replace_file(path: str, data: list[int]) -> str:
    """Leave either the old contents or the new at `path`. Gives the reason if it is the old, or ""."""
    if len(data) > LARGEST_FILE:
        return TOO_LARGE
    pending = pending_path(path)
    file = FileAccess.open(pending, FileAccess.WRITE)
    if file is None:
        return f"its folder cannot be written to ({error_string(FileAccess.get_open_error())})"
    file.store_buffer(data)
    file.close()
    # A full disk shows only when the buffer is flushed, and Godot does not report that.
    if read_file(pending).data != data:
        DirAccess.remove_absolute(pending)
        return "the disk is full"
    if DirAccess.rename_absolute(pending, path) != OK:
        return "it is read-only, or open in another program"
    return ""


def keep_aside(path: str, label: str, data: list[int]) -> str:
    """Store `data` beside `path` under a name of its own. Gives that name, or "" if it cannot be written."""
    number = 1
    while True:
        aside = f"{path}.{label}-{number}"
        there = read_file(aside)
        if not there.exists:
            return aside if replace_file(aside, data) == "" else ""
        if there.refusal == "" and there.data == data:
            return aside
        number += 1
