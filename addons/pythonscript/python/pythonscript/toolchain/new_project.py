"""Making a project that stands alone: the addon, its own `run` and dependency list, and tools' settings."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from pythonscript.bootstrap import REQUIREMENTS
from pythonscript.toolchain import starter_files
from pythonscript.toolchain.addon import ADDON, install_addon
from pythonscript.toolchain.cache import locked
from pythonscript.toolchain.engine import find_engine
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import make_executable, write_file
from pythonscript.toolchain.packages import imported_packages
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.project_file import NAME, ProjectFile, open_project
from pythonscript.toolchain.tool_settings import settings_files
from pythonscript.toolchain.version import MINIMUM_VERSION, engine_version

PLUGIN = f"res://{ADDON}/plugin.cfg"
_IN_A_NEW_REPOSITORY = (".", "readme", "license", "licence", "copying", "desktop.ini", "thumbs.db")


def project_folder(path: Path) -> Path:
    """The folder that `init` would work in. Quick, and changes nothing: raises if that one will not do."""
    folder = (path.parent if path.name == NAME else path).expanduser().resolve()
    existing = next(parent for parent in (folder, *folder.parents) if os.path.exists(parent))
    if not existing.is_dir():
        raise SetupError(f"{existing} is not a folder.")
    if not os.access(existing, os.W_OK):
        raise SetupError(f"You may not write to {existing}. Name another folder.")
    if (folder / NAME).exists():
        open_project(folder)
    elif path.name == NAME:
        raise SetupError(f"{path} does not exist. To make a new project, name its folder.")
    elif existing == folder:
        _require_empty(folder)
    return folder


def _require_empty(folder: Path) -> None:
    entries = [entry for entry in folder.iterdir() if not entry.name.lower().startswith(_IN_A_NEW_REPOSITORY)]
    if inner := sorted(entry for entry in entries if os.path.isfile(entry / NAME)):
        raise SetupError(f"{folder} is not a Godot project, but {inner[0]} is. Name that, or a new folder.")
    ours = {name.partition("/")[0] for name in starter_files.new_project_files("", MINIMUM_VERSION)}
    if others := sorted(entry.name for entry in entries if entry.name not in ours):
        raise SetupError(
            f"{folder} is not a Godot project, and is not empty: it holds {others[0]}. "
            "To make a new project, name a new or empty folder."
        )


def init_project(path: Path) -> Path:
    """Makes the project if there is none. Safe to repeat, which upgrades the addon. Returns its launcher."""
    project = project_folder(path)
    if not (project / NAME).exists():
        version = engine_version(find_engine())
        with locked(project):
            _add(project, starter_files.new_project_files(project.name, version))
    install_addon(project)
    with locked(project):
        settings = open_project(project)
        enable_plugin(settings)
        settings.save()
        launcher = project / starter_files.launcher_name(project)
        _add(project, stand_alone_files(project))
        make_executable(launcher)
    return launcher


def enable_plugin(settings: ProjectFile) -> None:
    enabled = settings.get_strings("editor_plugins", "enabled")
    if PLUGIN not in enabled:
        settings.set_strings("editor_plugins", "enabled", [*enabled, PLUGIN])


def stand_alone_files(project: Path, ignoring: Collection[str] = ()) -> dict[str, bytes]:
    """What the project lacks for a clone of it to need nothing else, apart from the addon.

    The files in `ignoring` count as absent.
    """

    def has(name: str) -> bool:
        return name not in ignoring and (project / name).exists()

    launcher = starter_files.launcher_name(project)
    files = settings_files(project, has)
    if not has("tests") or "tests/.gdignore" in ignoring:
        files |= starter_files.first_test_files()
    if not has(launcher):
        imported = imported_packages(project)
        if imported and has(REQUIREMENTS):
            say(f"Check that {REQUIREMENTS} lists what the project imports: {', '.join(imported)}")
        files |= starter_files.requirements_file(sorted({"numpy", *imported}))
    files |= starter_files.launcher_files(launcher)
    return {name: data for name, data in files.items() if not has(name)}


def _add(project: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        if not (project / name).exists():
            write_file(project / name, data)
