"""Making a project ready for Godot, however Godot is then started."""

import compileall
import platform
import sys
from pathlib import Path

from pythonscript.bootstrap import VENV, own_python
from pythonscript.stubs.project import IN_PROJECT, ProjectScripts
from pythonscript.toolchain.addon import ADDON, install_addon
from pythonscript.toolchain.api import stubs_dir
from pythonscript.toolchain.build import build_extension, find_libpython
from pythonscript.toolchain.cache import locked
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import holds, list_files, write_file
from pythonscript.toolchain.importing import import_project
from pythonscript.toolchain.version import MINIMUM_VERSION

EXTENSION = f"{ADDON}/bin/pythonscript.gdextension"
EXTENSION_LIST = ".godot/extension_list.cfg"
LIBRARIES = {
    "win32": ("windows", "libpythonscript.dll"),
    "darwin": ("macos", "libpythonscript.dylib"),
    "linux": ("linux", "libpythonscript.so"),
}


def prepare(project: Path) -> None:
    """Build the extension, put it and the stubs into the project's addon, and import. Skips what is fresh."""
    project = project.resolve()
    if not (project / ADDON).is_dir():
        install_addon(project)
    if _stale_files(project):
        with locked(project):
            for path, data in _stale_files(project).items():
                try:
                    write_file(path, data)
                except PermissionError:
                    raise SetupError(
                        f"Cannot write {path}. Close any Godot that has the project open, "
                        "and check that the folder is writable."
                    ) from None
    # Under PYTHONDONTWRITEBYTECODE, every start of the engine would compile the runtime again.
    compileall.compile_dir(project / ADDON / "python/pythonscript/runtime", quiet=2)
    ProjectScripts(project).write(project / IN_PROJECT)
    import_project(project)


def is_built(project: Path) -> bool:
    """Whether Godot would find Python there, as it is."""
    python = recorded_python(project)
    return (project / EXTENSION).is_file() and python is not None and python.exists()


def recorded_python(project: Path) -> Path | None:
    """The Python that the project was last prepared with."""
    settings = project / ADDON / "bin/python.cfg"
    lines = settings.read_text("utf-8", "surrogateescape").splitlines() if settings.is_file() else []
    return next((Path(line.partition("=")[2]) for line in lines if line.startswith("executable=")), None)


def _python_for(project: Path) -> Path | str:
    """Scripts get the project's own packages, whoever prepares it, if this build suits that Python."""
    if python := own_python(project):
        settings = (project / VENV / "pyvenv.cfg").read_text("utf-8", "replace").splitlines()
        if f"version = {platform.python_version()}" in settings:
            return python
    return sys.executable


def _stale_files(project: Path) -> dict[Path, bytes]:
    """What must be written, in order: the engine crashes on a .gdextension whose binary is missing."""
    addon = project / ADDON
    files = {
        addon / "bin" / name: path.read_bytes() for name, path in list_files(build_extension(addon)).items()
    }
    files |= {addon / "python" / name: path.read_bytes() for name, path in list_files(stubs_dir()).items()}
    python = f"libpython={find_libpython()}\nexecutable={_python_for(project)}\n"
    files[addon / "bin/python.cfg"] = python.encode("utf-8", "surrogateescape")
    files[project / EXTENSION] = _extension_file()
    files[project / EXTENSION_LIST] = _extension_list(project)
    return {path: data for path, data in files.items() if not holds(path, data)}


def _extension_file() -> bytes:
    system, library = LIBRARIES.get(sys.platform, LIBRARIES["linux"])
    return (
        "[configuration]\n\n"
        'entry_symbol = "pythonscript_init"\n'
        f'compatibility_minimum = "{MINIMUM_VERSION}"\n'
        "reloadable = false\n\n"
        "[libraries]\n\n"
        f'{system} = "res://{ADDON}/bin/{library}"\n'
    ).encode()


def _extension_list(project: Path) -> bytes:
    """With the extension listed before the first import, .py files are scripts from the engine's start."""
    path = project / EXTENSION_LIST
    listed = path.read_bytes() if path.exists() else b""
    ours = f"res://{EXTENSION}".encode()
    return listed if ours in listed.splitlines() else b"\n".join([*listed.splitlines(), ours, b""])
