"""The hub's files as they will be, worked out in memory before any is touched."""

from pathlib import Path, PurePosixPath, PureWindowsPath

from pythonscript.toolchain import SetupError
from pythonscript.toolchain.importing import visible_files


def is_inside(name: str) -> bool:
    """Whether a relative path stays within the folder that it starts from, on any system."""
    path = PureWindowsPath(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def folders_above(name: str) -> list[str]:
    """`a/b/c.gd` gives `a` and `a/b`."""
    return [str(parent) for parent in reversed(PurePosixPath(name).parents[:-1])]


class Draft:
    """Names are relative posix paths. None stands for no file."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._written: dict[str, bytes | None] = {}

    def on_disk(self, name: str) -> bytes | None:
        path = self.root / name
        if path.is_dir():
            raise SetupError(f"{path} is a folder, but a file must go there. Move it away and try again.")
        return path.read_bytes() if path.is_file() else None

    def read(self, name: str) -> bytes | None:
        return self._written[name] if name in self._written else self.on_disk(name)

    def write(self, name: str, data: bytes | None) -> None:
        self._written[name] = data

    def visible_files(self) -> list[str]:
        """Those that Godot's scan would see, of the files on disk and the ones put back."""
        restored = [name for name in self._written if name[0] != "." and not (self.root / name).exists()]
        names = sorted({*visible_files(self.root), *restored})
        return [name for name in names if self._written.get(name, b"") is not None]

    def changes(self) -> dict[str, bytes | None]:
        return {name: data for name, data in sorted(self._written.items()) if data != self.on_disk(name)}

    def spelling(self, name: str) -> str:
        """`name` in the letter case that the hub already uses. To Windows and macOS it is the same path."""
        prefix = ""
        for part in name.split("/"):
            present = self._names_in(prefix)
            alike = sorted(other for other in present if other.casefold() == part.casefold())
            prefix += (part if part in present or not alike else alike[0]) + "/"
        return prefix.removesuffix("/")

    def _names_in(self, prefix: str) -> set[str]:
        folder = self.root / prefix
        names = {path.name for path in folder.iterdir()} if folder.is_dir() else set()
        for name, data in self._written.items():
            if name.startswith(prefix):
                rest = name.removeprefix(prefix)
                if data is None:
                    names.discard(rest)
                else:
                    names.add(rest.partition("/")[0])
        return names
