"""Where a path leads, and the operating system's part of `open` and `Path`.

A shipped game cannot change its own files. So what it writes to the project's folder goes to `_CHANGES`,
which is looked in first.
"""

from godot import DirAccess, FileAccess

_CHANGES = "user://project/"
_PROJECT = "res://"


def _place(path: str) -> str:
    """The engine's name for it. `Path` leaves only one slash after `user:`."""
    scheme, slash, rest = (path + "/").partition(":/")
    if slash and scheme in ("res", "user"):
        return f"{scheme}://{rest.strip('/')}"
    return path if slash or path.startswith(("/", "\\")) or path[1:3] == ":\\" else _PROJECT + path


def _writable(path: str) -> str:
    place = _place(path)
    return _CHANGES + place.removeprefix(_PROJECT) if place.startswith(_PROJECT) else place


def is_plain_file(path: str) -> bool:
    return FileAccess.file_exists(_writable(path)) or FileAccess.file_exists(_place(path))


def is_folder(path: str) -> bool:
    if not path:
        return False
    return DirAccess.dir_exists_absolute(_writable(path)) or DirAccess.dir_exists_absolute(_place(path))


def _parent(path: str) -> str:
    folder, slash, _ = path.rpartition("/")
    return folder + slash or "."


def _missing(path: str) -> OSError:
    above = path
    while (above := above.rpartition("/")[0]) and not is_folder(above):
        if is_plain_file(above):
            return NotADirectoryError(20, "Not a directory", path)
    return FileNotFoundError(2, "No such file or directory", path)


def _denied(path: str) -> OSError:
    return PermissionError(13, "Permission denied", path)


def _prepared(path: str) -> str:
    """Where to make it, once its folder is there."""
    if not path or not is_folder(_parent(path)):
        raise _missing(path)
    place = _writable(path)
    if place != _place(path):
        DirAccess.make_dir_recursive_absolute(_parent(place))
    return place


def opened(path: str, mode: str) -> FileAccess:
    """`mode` has one of the letters `rwax`, and may have a `+`."""
    exists = is_plain_file(path)
    if "x" in mode and (exists or is_folder(path)):
        raise FileExistsError(17, "File exists", path)
    if not exists and is_folder(path):
        raise IsADirectoryError(21, "Is a directory", path)
    if not exists and "r" in mode:
        raise _missing(path)
    if "r" in mode and "+" not in mode:
        is_changed = FileAccess.file_exists(_writable(path))
        file = FileAccess.open(_writable(path) if is_changed else _place(path), FileAccess.READ)
    elif "w" in mode or not FileAccess.file_exists(_writable(path)):
        file = FileAccess.open(_prepared(path), FileAccess.WRITE_READ)
        if file is not None and exists and "w" not in mode:
            file.store_buffer(FileAccess.get_file_as_bytes(_place(path)))
            file.seek(0)
    else:
        file = FileAccess.open(_writable(path), FileAccess.READ_WRITE)
    if file is None:
        raise _denied(path)
    return file


def store(file: FileAccess, data: bytes) -> None:
    if data and not file.store_buffer(data):
        raise OSError(5, "Input/output error")
    file.flush()  # CPython closes a file as soon as it is dropped, and the engine may hold it longer.


def rest_of(file: FileAccess) -> bytes:
    return bytes(file.get_buffer(max(file.get_length() - file.get_position(), 0)))


def names_in(path: str) -> list[str]:
    if not is_folder(path):
        raise NotADirectoryError(20, "Not a directory", path) if is_plain_file(path) else _missing(path)
    names: set[str] = set()
    for place in (_writable(path), _place(path)):
        if folder := DirAccess.open(place):
            folder.include_hidden = True
            names.update(folder.get_files())
            names.update(folder.get_directories())
    return sorted(names)


def make_folder(path: str) -> None:
    if is_folder(path) or is_plain_file(path):
        raise FileExistsError(17, "File exists", path)
    if DirAccess.make_dir_absolute(_prepared(path)):
        raise _denied(path)


def _check_not_shipped(path: str) -> None:
    place = _place(path)
    if place != _writable(path) and (FileAccess.file_exists(place) or DirAccess.dir_exists_absolute(place)):
        raise _denied(path)


def remove_file(path: str) -> None:
    if not is_plain_file(path):
        raise IsADirectoryError(21, "Is a directory", path) if is_folder(path) else _missing(path)
    _remove(path)


def remove_folder(path: str) -> None:
    if names_in(path):
        raise OSError(39, "Directory not empty", path)
    _remove(path)


def _remove(path: str) -> None:
    _check_not_shipped(path)
    if DirAccess.remove_absolute(_writable(path)):
        raise _denied(path)


def move(path: str, target: str) -> None:
    if not is_plain_file(path) and not is_folder(path):
        raise _missing(path)
    if is_plain_file(path) and is_folder(target):
        raise IsADirectoryError(21, "Is a directory", path)
    _check_not_shipped(path)
    if DirAccess.rename_absolute(_writable(path), _prepared(target)):
        raise _denied(path)
