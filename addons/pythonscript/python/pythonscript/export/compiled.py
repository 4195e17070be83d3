"""A project's compiled twin, kept up to date in the cache."""

from pathlib import Path

from pythonscript.toolchain.addon import ADDON, addon_files, install_addon
from pythonscript.toolchain.api import api_dir
from pythonscript.toolchain.cache import cache_dir, digest, locked, scratch_beside
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import file_state, holds, list_files, mirror, write_file
from pythonscript.toolchain.importing import import_project
from pythonscript.toolchain.preparing import prepare
from pythonscript.toolchain.progress import step

STAMP = ".godot/pythonscript_compiled"


def compiled_copy(project: Path, *, with_addon: bool = False, debug: bool = True) -> Path:
    """The project as pure GDScript, imported and ready to run.

    `with_addon` gives a separate copy that also has the built addon, so that pytest can run inside it.
    Without `debug`, it is a separate copy that is compiled as for a release.
    """
    project = project.resolve()
    copy = cache_dir() / "compiled" / f"{project.name}-{digest(str(project), with_addon, debug)}"
    if not holds(copy / STAMP, _fingerprint(project)):
        with locked(copy):
            if not holds(copy / STAMP, fingerprint := _fingerprint(project)):
                _compile(project, copy, with_addon, debug)
                write_file(copy / STAMP, fingerprint)
    if with_addon:
        install_addon(copy)
        prepare(copy)
    else:
        import_project(copy)
    return copy


def _fingerprint(project: Path) -> bytes:
    def is_irrelevant(folder: Path) -> bool:
        return folder == project / ADDON or (folder / "pyvenv.cfg").exists() or folder == cache_dir()

    # Folders that Godot ignores count too: a script may import a module from one.
    files = [*list_files(project, is_irrelevant).values(), *addon_files().values()]
    return digest(api_dir().name, [(str(path), file_state(path)) for path in files]).encode()


def _compile(project: Path, copy: Path, with_addon: bool, debug: bool) -> None:
    from pythonscript.compiler import Refused, compile_project

    with scratch_beside(copy) as scratch:
        with step(f"Compiling {project.name} to GDScript"):
            try:
                compile_project(project, scratch / "project", debug=debug)
            except Refused as error:
                lines = ["The project does not compile:", *map(str, error.refusals)]
                raise SetupError("\n".join(lines)) from None
        (copy / STAMP).unlink(missing_ok=True)
        # Files that did not change keep their dates, so the engine imports only the rest.
        mirror(
            list_files(scratch / "project"), copy, lambda name: with_addon and name.startswith(f"{ADDON}/")
        )
