"""Having the engine import a project, when something that it imports has changed."""

import re
from pathlib import Path

from pythonscript.toolchain.cache import digest, locked
from pythonscript.toolchain.engine import find_engine
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import file_state, holds, list_files, write_file
from pythonscript.toolchain.progress import last_lines, run_tool, say, step

STAMP = ".godot/pythonscript_imported"
SIDECARS = (".import", ".uid")
# The game reads these directly. An import only notes their names, and the lines that _DECLARATION finds.
_READ_DIRECTLY = (".pyi", ".cfg", ".txt", ".md", ".json", ".toml", ".ini", ".godot", ".log", ".pck")
_DECLARING = (".gd", ".tscn", ".tres")
_DECLARATION = re.compile(rb"^\[gd_\w+ .*|^.*\bclass_name .*|^extends .*", re.MULTILINE)
_PYTHON_CLASS_NAME = re.compile(rb"""\bclass_name\s*=\s*["'].*""")


def visible_files(project: Path) -> dict[str, Path]:
    """The files that Godot's scan would see."""

    def is_ignored(folder: Path) -> bool:
        return (folder / ".gdignore").exists() or (folder / "project.godot").exists()

    return {name: path for name, path in list_files(project, is_ignored).items() if path.name[0] != "."}


def _import_state(name: str, path: Path) -> object:
    if name.endswith(".py"):
        return _PYTHON_CLASS_NAME.findall(path.read_bytes())
    if name.endswith(_READ_DIRECTLY) or name.startswith("addons/pythonscript/bin/"):
        return None
    if name.endswith(_DECLARING):
        return _DECLARATION.findall(path.read_bytes())
    return file_state(path)


def _fingerprint(project: Path) -> tuple[str, str]:
    """Of what people write, and of what the engine writes beside it."""
    engine = find_engine()
    sources: list[object] = [str(engine), file_state(engine)]
    sidecars: list[object] = [(project / ".godot/imported").is_dir()]
    for name, path in visible_files(project).items():
        (sidecars if name.endswith(SIDECARS) else sources).append((name, _import_state(name, path)))
    return digest(sources), digest(sidecars)


def is_imported(project: Path) -> bool:
    return holds(project / STAMP, " ".join(_fingerprint(project)).encode())


def editor_holds_extension(project: Path) -> bool:
    """On Windows an editor loads a copy of the library, always of one name. A second editor then cannot."""
    try:
        (project / "addons/pythonscript/bin/~libpythonscript.dll").unlink(missing_ok=True)
    except PermissionError:
        return True
    return False


def import_project(project: Path) -> None:
    if is_imported(project):
        return
    with locked(project):
        if is_imported(project):
            return
        if editor_holds_extension(project):
            say("The editor has this project open, and imports new files when its window is selected.")
            return
        # Taken first, so that a file saved during the import is imported next time.
        sources, _ = _fingerprint(project)
        (project / STAMP).unlink(missing_ok=True)
        with step(f"Importing {project.name}"):
            result = run_tool([find_engine(), "--headless", "--path", project, "--import"], timeout=1800)
        if result.returncode:
            raise SetupError(
                f"Godot could not import {project} (exit status {result.returncode}):\n"
                + last_lines(result.stdout)
            )
        _, sidecars = _fingerprint(project)
        write_file(project / STAMP, f"{sources} {sidecars}".encode())
