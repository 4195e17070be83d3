"""The functions of `os` for files and folders."""

from typing import Any

from pythonscript.compiler.stdlib.disk import (
    is_folder,
    is_plain_file,
    make_folder,
    move,
    names_in,
    remove_file,
    remove_folder,
)
from pythonscript.compiler.stdlib.os_path import dirname

sep = "/"


def getcwd() -> str:
    return "res://"


def listdir(path: Any = ".") -> list[str]:
    return names_in(str(path))


def mkdir(path: Any) -> None:
    make_folder(str(path).rstrip("/"))


def makedirs(name: Any, *, exist_ok: bool = False) -> None:
    above = dirname(str(name).rstrip("/"))
    if above and not is_folder(above) and not is_plain_file(above):
        makedirs(above, exist_ok=True)
    if not (exist_ok and is_folder(str(name))):
        mkdir(name)


def rmdir(path: Any) -> None:
    remove_folder(str(path))


def remove(path: Any) -> None:
    remove_file(str(path))


def unlink(path: Any) -> None:
    remove_file(str(path))


def rename(src: Any, dst: Any) -> None:
    move(str(src), str(dst))


def replace(src: Any, dst: Any) -> None:
    move(str(src), str(dst))
