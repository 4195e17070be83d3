"""Finding Godot: the one that the user chose, else one that suits the project, else a download."""

import os
import platform
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from pythonscript.toolchain import debian, official, places
from pythonscript.toolchain.cache import cache_dir, discard
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.godot_folders import templates_folder
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.project_file import NAME, enclosing_project
from pythonscript.toolchain.remembered import remember, remembered_engines
from pythonscript.toolchain.version import (
    MINIMUM_VERSION,
    EngineKind,
    Version,
    declared_version,
    engine_version,
)

VARIABLES: dict[EngineKind, str] = {"editor": "GODOT", "release": "GODOT_RELEASE", "debug": "GODOT_DEBUG"}

_selected: Path | None = None


def select_project(project: Path | None) -> None:
    """Find the engine for `project` from now on. With None, for the one that holds the current folder."""
    global _selected
    _selected = project


def _project() -> Path | None:
    return _selected or enclosing_project(Path.cwd())


def _project_key() -> str:
    return str(project.resolve()) if (project := _project()) else ""


def find_engine(kind: EngineKind = "editor") -> Path:
    """The editor, or this machine's release or debug export template. Fetches it if need be."""
    if kind == "editor":
        return installed_editor() or _fetch(kind, official.release_for(_wanted_version()))
    if chosen := os.environ.get(VARIABLES[kind]):
        return _from_variable(VARIABLES[kind], chosen)
    return _installed_template(kind, find_engine()) or _fetch(kind, engine_version(find_engine()))


def installed_editor() -> Path | None:
    """What `find_engine` gives without a download: the project's version of Godot, or else a later one."""
    if chosen := os.environ.get(VARIABLES["editor"]):
        return _from_variable(VARIABLES["editor"], chosen)
    if (own := remembered_engines().get(_project_key())) and _is_usable(own):
        return own
    wanted, later = _wanted_version(), None
    for engine in filter(_is_usable, _candidates()):
        if wanted is None or engine_version(engine)[:2] == wanted[:2]:
            return engine
        if engine_version(engine) > wanted:
            later = later or engine
    return later


def _wanted_version() -> Version | None:
    project = _project()
    declared = declared_version(project) if project and (project / NAME).exists() else None
    return declared if declared and declared >= MINIMUM_VERSION else None


def _candidates() -> Iterator[Path]:
    yield from remembered_engines().values()
    for name in ("godot", "godot4"):
        if found := shutil.which(name):
            yield places.program_of(Path(found).absolute())
    yield from places.installed_engines()
    if _has_debian_engine():
        yield debian.binary("editor")
    yield from official.fetched_editors()


def checked_engine(value: str) -> Path:
    """The engine that --godot names: a program, a macOS bundle, or the folder that holds one."""
    path = Path(value).expanduser().absolute()
    if path.is_dir() and path.suffix != ".app":
        found = places.engines_in(path)
        if len(found) != 1:
            listed = "".join(f"\n  {engine}" for engine in found)
            raise SetupError(f"{path} holds {len(found)} Godot programs. Give --godot the program.{listed}")
        value = str(found[0])
    return _checked(value, "--godot", f"Name a Godot {MINIMUM_VERSION} or later program.")


def remember_engine(engine: Path) -> None:
    """It is this project's from now on, and other projects' where its version suits them."""
    remember(engine, _project_key())


def _from_variable(variable: str, value: str) -> Path:
    advice = f"Point it at a Godot {MINIMUM_VERSION} or later binary, or unset it to have one fetched."
    return _checked(value, variable, advice)


def _checked(value: str, setting: str, advice: str) -> Path:
    path = places.program_of(Path(shutil.which(value) or value).expanduser().absolute())
    if not path.is_file():
        raise SetupError(f"{setting} is set to {value}, which is not a file. {advice}")
    try:
        version = engine_version(path)
    except SetupError as error:
        raise SetupError(f"{error}\n{setting} names it. {advice}") from None
    if version < MINIMUM_VERSION:
        raise SetupError(f"{setting} is set to {value}, which is Godot {version}. {advice}")
    return path


def _is_usable(binary: Path) -> bool:
    try:
        return binary.is_file() and engine_version(binary) >= MINIMUM_VERSION
    except SetupError:
        return False


def _has_debian_engine() -> bool:
    if _is_usable(debian.binary("editor")):
        return True
    # It names its loader by absolute path, so it stops working when the cache is moved.
    if debian.binary("editor").exists() and not _is_usable(debian.binary("editor")):
        discard(cache_dir() / debian.ENTRY)
    return False


def _installed_template(kind: EngineKind, editor: Path) -> Path | None:
    # On macOS the editor's template manager leaves it zipped, so it is not found there.
    program = official.download_for(kind, engine_version(editor), sys.platform, platform.machine()).program
    candidates = (
        editor.resolve().with_name(debian.PROGRAMS[kind]),
        templates_folder(editor) / Path(program).name,
    )
    return next(filter(_is_usable, candidates), None)


def _fetch(kind: EngineKind, version: Version) -> Path:
    causes = []
    if debian.is_debian() and not os.environ.get("GODOT_MIRROR") and not _has_official(kind, version):
        try:
            binary = debian.fetch(kind)
            # A template runs packs from its own version and from older ones.
            oldest = (_wanted_version() or MINIMUM_VERSION) if kind == "editor" else version
            if engine_version(binary) >= oldest:
                return binary
        except SetupError as error:
            causes.append(f"From Debian: {error}")
        say("Debian's Godot is not to be had; trying the official release.")
    try:
        return official.fetch(kind, version)
    except SetupError as error:
        causes.append(str(error))
    editor = f"Godot {_wanted_version() or MINIMUM_VERSION} or later"
    wanted = editor if kind == "editor" else f"Godot's {kind} export template"
    naming = "add --godot PATH to this command" if kind == "editor" else f"set {VARIABLES[kind]} to its path"
    advice = f"Check the network and try again, or install it yourself and {naming}."
    raise SetupError("\n".join([f"{wanted} was not found, and could not be fetched.", *causes, advice]))


def _has_official(kind: EngineKind, version: Version) -> bool:
    try:
        return official.binary(kind, version).is_file()
    except SetupError:
        return False
