"""Whole files, read with a size limit and replaced in one step."""

from godot import OK, OS, DirAccess, FileAccess, PackedByteArray, Time, error_string

LARGEST_FILE = 1_000_000
PENDING = ".tmp"
ABANDONED_SECONDS = 10


class DiskError(Exception):
    """Its text is the reason, as in "the disk is full"."""


def read_file(path: str) -> bytes | None:
    """None if there is no such file."""
    if DirAccess.dir_exists_absolute(path):
        raise DiskError("it is a folder")
    if not FileAccess.file_exists(path):
        return None
    file = FileAccess.open(path, FileAccess.READ)
    if file is None:
        raise DiskError(f"it cannot be opened ({error_string(FileAccess.get_open_error())})")
    _check_size(file.get_length())
    data = bytes(file.get_buffer(file.get_length()))
    if len(data) != file.get_length():
        raise DiskError("it cannot be read to its end")
    return data


def replace_file(path: str, data: bytes) -> None:
    """Leaves either the old contents or the new at `path`, and raises if it is the old."""
    _check_size(len(data))
    pending = f"{path}.{OS.get_process_id()}{PENDING}"  # Another game may be saving at this moment.
    file = FileAccess.open(pending, FileAccess.WRITE)
    if file is None:
        raise DiskError(f"its folder cannot be written to ({error_string(FileAccess.get_open_error())})")
    file.store_buffer(PackedByteArray(data))
    file.close()
    # A full disk shows only when the buffer is flushed, and Godot does not report that.
    if read_file(pending) != data:
        DirAccess.remove_absolute(pending)
        raise DiskError("the disk is full")
    if DirAccess.rename_absolute(pending, path) != OK:
        raise DiskError("it is read-only, or open in another program")
    for other in pending_files(path):
        if Time.get_unix_time_from_system() - FileAccess.get_modified_time(other) > ABANDONED_SECONDS:
            DirAccess.remove_absolute(other)


def pending_files(path: str) -> list[str]:
    """Saves of this file that are under way, or were when their process was killed."""
    folder, _, name = path.rpartition("/")
    beside = DirAccess.open(folder + "/")
    names = [] if beside is None else [other for other in beside.get_files() if other.endswith(PENDING)]
    return [f"{folder}/{each}" for each in names if each.removesuffix(PENDING).rstrip(".0123456789") == name]


def keep_aside(path: str, label: str, data: bytes) -> str:
    """Stores `data` beside `path` under a name of its own, which is returned."""
    number = 1
    while (there := read_file(aside := f"{path}.{label}-{number}")) is not None and there != data:
        number += 1
    if there is None:
        replace_file(aside, data)
    return aside


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise DiskError("it is larger than 1 MB")
