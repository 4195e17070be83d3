"""`os.path`, as it is on Linux."""

from typing import Any

from pythonscript.compiler.stdlib.disk import is_folder, is_plain_file

sep = "/"


def join(a: Any, *paths: Any) -> str:
    joined = str(a)
    for each in paths:
        name = str(each)
        joined = name if isabs(name) else joined + name if joined[-1:] in ("", "/") else f"{joined}/{name}"
    return joined


def split(p: Any) -> tuple[str, str]:
    folder, slash, name = str(p).rpartition("/")
    return folder.rstrip("/") or folder + slash, name


def dirname(p: Any) -> str:
    return split(p)[0]


def basename(p: Any) -> str:
    return split(p)[1]


def splitext(p: Any) -> tuple[str, str]:
    stem, dot, ending = str(p).rpartition(".")
    return (stem, dot + ending) if basename(stem).strip(".") and "/" not in ending else (str(p), "")


def isabs(s: Any) -> bool:
    return str(s).startswith("/")


def normpath(path: Any) -> str:
    text = str(path)
    slashes = len(text) - len(text.lstrip("/"))
    root = "/" * (1 if slashes > 2 else slashes)
    names: list[str] = []
    for name in text.split("/"):
        if name == ".." and names and names[-1] != ".." and not names[-1].endswith(":"):
            names.pop()
        elif name not in ("", ".") and not (name == ".." and root):
            names.append(name)
    return root + "/".join(names) or "."


def abspath(path: Any) -> str:
    has_scheme = str(path).partition("/")[0].endswith(":")
    return normpath(path if has_scheme else join("res://", path))


def realpath(filename: Any) -> str:
    return abspath(filename)


def exists(path: Any) -> bool:
    return isfile(path) or isdir(path)


def isfile(path: Any) -> bool:
    return is_plain_file(str(path))


def isdir(s: Any) -> bool:
    return is_folder(str(s))
