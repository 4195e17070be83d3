"""Lets `open`, `pathlib` and `os` take `res://` and `user://` paths, as they do in a compiled game."""

import builtins
import io
import os
from collections.abc import Callable
from typing import Any

from pythonscript.runtime import paths

_TAKE_ONE = ("stat", "listdir", "scandir", "mkdir", "rmdir", "remove", "unlink", "open", "utime")
_TAKE_TWO = ("rename", "replace")


def _on_disk(path: object) -> object:
    """`pathlib` leaves one slash after the colon, or none."""
    text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(text, str) or not text.startswith(("res:", "user:")):
        return path
    scheme, _, rest = text.replace(os.sep, "/").partition(":")
    return paths.to_file(f"{scheme}://{rest.lstrip('/')}") if rest[:1] in ("", "/") else path


class _TakingEnginePaths:
    """Not a function, which unlike the built-in would become a method where a class holds it."""

    def __init__(self, function: Callable[..., Any], count: int) -> None:
        self.__wrapped__, self.__name__, self.__doc__ = function, function.__name__, function.__doc__
        self._count = count

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        files = [*map(_on_disk, arguments[: self._count])]
        try:
            return self.__wrapped__(*files, *arguments[self._count :], **named)
        except OSError as error:
            if files and files[0] is not arguments[0]:
                error.filename = os.fspath(arguments[0])
            raise


def install() -> None:
    builtins.open = io.open = _TakingEnginePaths(io.open, 1)
    for name in _TAKE_ONE + _TAKE_TWO:
        plain = getattr(os, name)
        setattr(os, name, wrapper := _TakingEnginePaths(plain, 1 + (name in _TAKE_TWO)))
        for able in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if plain in able:
                able.add(wrapper)
