"""`pathlib.Path`, as it is on Linux."""

from collections.abc import Iterator
from typing import Any

from pythonscript.compiler.stdlib.disk import (
    is_folder,
    is_plain_file,
    make_folder,
    move,
    names_in,
    opened,
    remove_file,
    remove_folder,
    rest_of,
    store,
)
from pythonscript.compiler.stdlib.os_path import abspath
from pythonscript.compiler.stdlib.text_files import TextIOWrapper
from pythonscript.compiler.stdlib.text_files import open as open_text


class Path:
    def __init__(self, *segments: Any) -> None:
        self._root = ""
        self._names: list[str] = []
        for segment in segments:
            text = str(segment)
            if text.startswith("/"):
                self._root = "//" if text.startswith("//") and not text.startswith("///") else "/"
                self._names = []
            self._names += [name for name in text.split("/") if name and name != "."]

    @staticmethod
    def cwd() -> "Path":
        return Path("res://")

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple([self._root, *self._names] if self._root else self._names)

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def suffix(self) -> str:
        stem, dot, ending = self.name.rpartition(".")
        return dot + ending if stem and ending else ""

    @property
    def suffixes(self) -> list[str]:
        return (
            [] if self.name.endswith(".") else ["." + each for each in self.name.lstrip(".").split(".")[1:]]
        )

    @property
    def stem(self) -> str:
        return self.name.removesuffix(self.suffix)

    @property
    def parent(self) -> "Path":
        return Path(self._root, *self._names[:-1])

    @property
    def parents(self) -> tuple["Path", ...]:
        sizes = range(len(self._names) - 1, -1, -1)
        return tuple([Path(self._root, *self._names[:size]) for size in sizes])

    def joinpath(self, *other: Any) -> "Path":
        return Path(self, *other)

    def with_name(self, name: str) -> "Path":
        if not self.name:
            raise ValueError(f"{self!r} has an empty name")
        if not name or name == "." or "/" in name:
            raise ValueError(f"Invalid name {name!r}")
        return self.parent / name

    def with_stem(self, stem: str) -> "Path":
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> "Path":
        if "/" in suffix or suffix == "." or (suffix and not suffix.startswith(".")):
            raise ValueError(f"Invalid suffix {suffix!r}")
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return self._root != ""

    def is_relative_to(self, other: Any) -> bool:
        start = Path(other)
        return self._root == start._root and self._names[: len(start._names)] == start._names

    def relative_to(self, other: Any) -> "Path":
        start = Path(other)
        if not self.is_relative_to(start):
            problem = f"{str(self)!r} is not in the subpath of {str(start) if start.parts else ''!r}"
            raise ValueError(f"{problem} OR one path is relative and the other is absolute.")
        return Path(*self._names[len(start._names) :])

    def as_posix(self) -> str:
        return str(self)

    def absolute(self) -> "Path":
        return self if self._root or (self._names and self._names[0].endswith(":")) else Path.cwd() / self

    def resolve(self) -> "Path":
        return Path(abspath(self))

    def exists(self) -> bool:
        return self.is_file() or self.is_dir()

    def is_file(self) -> bool:
        return is_plain_file(str(self))

    def is_dir(self) -> bool:
        return is_folder(str(self))

    def iterdir(self) -> Iterator["Path"]:
        return iter([self / name for name in names_in(str(self))])

    def open(
        self,
        mode: str = "r",
        *,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
    ) -> TextIOWrapper:
        return open_text(self, mode, encoding=encoding, errors=errors, newline=newline)

    def read_text(self, encoding: str | None = None, errors: str | None = None) -> str:
        return open_text(self, encoding=encoding, errors=errors).read()

    def write_text(
        self, data: str, encoding: str | None = None, errors: str | None = None, newline: str | None = None
    ) -> int:
        return open_text(self, "w", encoding=encoding, errors=errors, newline=newline).write(data)

    def read_bytes(self) -> bytes:
        return rest_of(opened(str(self), "r"))

    def write_bytes(self, data: bytes) -> int:
        store(opened(str(self), "w"), data)
        return len(data)

    def touch(self, *, exist_ok: bool = True) -> None:
        if not (exist_ok and self.exists()):
            opened(str(self), "x")

    def mkdir(self, *, parents: bool = False, exist_ok: bool = False) -> None:
        if parents and self._names and not any(each.is_file() for each in self.parents):
            self.parent.mkdir(parents=True, exist_ok=True)
        if not (exist_ok and self.is_dir()):
            make_folder(str(self))

    def rmdir(self) -> None:
        remove_folder(str(self))

    def unlink(self, missing_ok: bool = False) -> None:
        if not missing_ok or self.exists() or any(each.is_file() for each in self.parents):
            remove_file(str(self))

    def rename(self, target: Any) -> "Path":
        move(str(self), str(target))
        return Path(target)

    def replace(self, target: Any) -> "Path":
        return self.rename(target)

    def __truediv__(self, other: Any) -> "Path":
        return Path(self, other)

    def __rtruediv__(self, other: Any) -> "Path":
        return Path(other, self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Path) and self.parts == other.parts

    def __hash__(self) -> int:
        return hash(str(self))

    def __lt__(self, other: "Path") -> bool:
        return self.parts < other.parts

    def __le__(self, other: "Path") -> bool:
        return self.parts <= other.parts

    def __str__(self) -> str:
        return self._root + "/".join(self._names) or "."

    def __repr__(self) -> str:
        return f"PosixPath({str(self)!r})"
