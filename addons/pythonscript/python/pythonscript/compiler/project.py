"""Writes a whole project as pure GDScript."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from pythonscript.compiler.check.sources import ADDON
from pythonscript.compiler.output import Options
from pythonscript.compiler.pipeline import compile_scripts, room_for_trees
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.data_files import data_files
from pythonscript.toolchain.importing import visible_files
from pythonscript.toolchain.project_file import NAME, ProjectFile, open_project

MARKER = ".pythonscript_compiled"
"""Marks a folder as the compiler's output, which the next run may replace."""

_REFERRING = (".tscn", ".tres", ".escn", ".gd", ".godot", ".cfg")
_QUOTED_SCRIPT = re.compile(rb"""(["']\*?)([^"'\r\n]+\.py)(?=["'])""")


@room_for_trees()
def compile_project(project: Path, out: Path, *, debug: bool = False) -> None:
    """Copy what Godot sees of `project` to `out`, with GDScript in place of Python.

    `out` must be new, empty or an earlier output. It is untouched if anything is refused.
    With `debug`, the scripts report an int that passes 64 bits, and are slower.
    """
    project, out = open_project(project).path.parent.resolve(), out.resolve()
    _check_destination(project, out)
    scripts = compile_scripts(project, Options(debug=debug))
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        staged = Path(scratch) / "new"
        write_compiled(project, staged, scripts)
        if out.exists():
            if (out / ".godot").is_dir():  # The engine's import cache stays valid.
                (out / ".godot").rename(staged / ".godot")
            out.rename(Path(scratch) / "old")
        staged.rename(out)


def _check_destination(project: Path, out: Path) -> None:
    if project.is_relative_to(out):
        raise SetupError(f"{out} holds the project itself. Compile to another folder.")
    if out.exists() and not (out.is_dir() and ((out / MARKER).exists() or not any(out.iterdir()))):
        raise SetupError(f"{out} exists and is not an earlier output. Name a new or empty folder.")


def write_compiled(project: Path, out: Path, scripts: dict[str, str]) -> None:
    """Fill the new folder `out` with `scripts` and the project's other files."""

    def place(name: str) -> Path:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        return out / name

    files = visible_files(project)
    sources = [project / f"{name.removesuffix('.gd')}.py" for name in scripts]
    # A script may read a file from a folder that Godot ignores, but only by its full path.
    readers = [source for source in sources if source.exists() and b"res://" in source.read_bytes()]
    files |= {name: project / name for name in data_files(project, readers)}
    for name, path in files.items():
        if name.startswith(ADDON) or name.endswith((".py", ".pyi", ".pyc")):
            continue
        if name.endswith(".py.uid"):
            shutil.copyfile(path, place(name.removesuffix(".py.uid") + ".gd.uid"))
        elif name.endswith(_REFERRING):
            place(name).write_bytes(_repointed(path.read_bytes(), path.parent, project, scripts))
        else:
            shutil.copyfile(path, place(name))
    for name, text in scripts.items():
        place(name).write_text(text, encoding="utf-8", newline="\n")
    place(MARKER).touch()
    _disable_plugin(ProjectFile(out / NAME))


def _repointed(text: bytes, folder: Path, project: Path, scripts: dict[str, str]) -> bytes:
    def repoint(found: re.Match[bytes]) -> bytes:
        path = found[2].decode(errors="replace").removesuffix(".py") + ".gd"
        target = project / path.removeprefix("res://") if path.startswith("res://") else folder / path
        target = Path(os.path.normpath(target))
        is_compiled = target.is_relative_to(project) and target.relative_to(project).as_posix() in scripts
        return found[1] + path.encode() if is_compiled else found[0]

    return _QUOTED_SCRIPT.sub(repoint, text)


def _disable_plugin(settings: ProjectFile) -> None:
    enabled = settings.get_strings("editor_plugins", "enabled")
    others = [plugin for plugin in enabled if not plugin.startswith(f"res://{ADDON}")]
    if others != enabled:
        settings.set_strings("editor_plugins", "enabled", others)
        settings.save()
