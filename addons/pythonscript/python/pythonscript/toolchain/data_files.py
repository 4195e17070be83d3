"""Finding the plain files that a game reads, which Godot leaves out of a pack unless told."""

import ast
import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pythonscript.toolchain.addon import ADDON
from pythonscript.toolchain.files import list_files
from pythonscript.toolchain.importing import visible_files

_SCENES = (".tscn", ".tres")
_ENGINE_FILES = (*_SCENES, ".scn", ".res", ".gd", ".gdshader", ".gdextension", ".import", ".uid", ".godot")
_NEVER_SHIPPED = (".py", ".pyi", ".pyc", ".pck", ".keystore", ".jks", ".p12", "export_presets.cfg")
_PATH_IN_SCENE = re.compile(r'"(res://[^"]+)"')
_PLACEHOLDER = re.compile(r"[%{]")


def data_files(project: Path, sources: Iterable[Path]) -> list[str]:
    """The files that a string in these scripts, or in a scene, names. Paths are relative to the project.

    "res://levels/1.txt" names one file; "res://levels" and f"res://levels/{n}.txt" name a folder's; and
    "levels/1.txt", which is on its way to being joined to something, names any file that ends so.
    """
    visible = visible_files(project)
    strings = {text for source in sources for text in _strings(source)}
    for name, path in visible.items():
        if name.endswith(_SCENES):
            strings.update(_PATH_IN_SCENE.findall(path.read_text(encoding="utf-8", errors="replace")))
    named = {name for text in strings if text.startswith("res://") for name in _named_by(text, project)}
    endings = tuple(f"/{text.lstrip('/')}" for text in strings if "." in text)
    named.update(name for name in visible if f"/{name}".endswith(endings))
    return sorted(name for name in named if _is_data(name, project))


def _strings(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def _named_by(text: str, project: Path) -> list[str]:
    path = text.removeprefix("res://")
    if any(part.startswith(".") and part != "." for part in path.split("/")):
        return []
    if _is_file(project / path.lstrip("/")):
        return [posixpath.normpath(path.lstrip("/"))]
    prefix = _PLACEHOLDER.split(path)[0].lstrip("/")
    folder = posixpath.dirname(prefix)
    if not prefix or len(prefix.encode(errors="replace")) > 255:
        return []
    if (project / prefix).is_dir() and not prefix.endswith("/"):
        folder, prefix = prefix, f"{prefix}/"

    def is_elsewhere(inner: Path) -> bool:
        return not inner.relative_to(project).as_posix().startswith(prefix)

    names = (posixpath.join(folder, name) for name in list_files(project / folder, is_elsewhere))
    return [name for name in names if name.startswith(prefix)]


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False  # A sentence that starts with a path can be too long to be one.


def _is_data(name: str, project: Path) -> bool:
    return not (
        name.endswith(_ENGINE_FILES + _NEVER_SHIPPED)
        or name.startswith(f"{ADDON}/")
        or posixpath.basename(name).startswith(".")
        or (project / f"{name}.import").exists()
    )
