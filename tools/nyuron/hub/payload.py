"""The files that an install carries: the games, and whatever else of the project they use."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from nyuron.hub.manifest import Options
from nyuron.hub.references import TEXT_FILES, files_named_by, resource_paths
from nyuron.hub.uids import SIDECARS
from pythonscript.toolchain import SetupError, install_addon, prepare
from pythonscript.toolchain.addon import ADDON
from pythonscript.toolchain.files import list_files
from pythonscript.toolchain.progress import step

CRAB_GAME = "minigames/nyuron_color"
CRAB_SCENE = f"{CRAB_GAME}/scenes/Main.tscn"
MAIN_SCRIPT = f"{CRAB_GAME}/scripts/main"
CRAB_SCRIPT = f"{CRAB_GAME}/scripts/crab"
MEMORY_GAMES = "minigames/memory"
PICKER = f"{MEMORY_GAMES}/picker/picker.tscn"
MEMORY_CONFIG = "config/games/memory.cfg"
CONFIG_EXPORT = f"{MEMORY_GAMES}/config_export"
MENU = "scenes/main_menu.tscn"
SUPPORT = "pythonscript_support"


@dataclass(frozen=True)
class Payload:
    files: dict[str, bytes]
    score_manager: str
    minigames: str
    """The two autoloads' scripts."""


def read_folder(folder: Path, prefix: str = "") -> dict[str, bytes]:
    return {prefix + name: path.read_bytes() for name, path in list_files(folder).items()}


def build(project: Path, *, source: bool) -> dict[str, bytes]:
    """Every file that an install could draw on: the compiled project, or its sources and the built addon."""
    with tempfile.TemporaryDirectory(prefix="nyuron-", ignore_cleanup_errors=True) as scratch:
        out = Path(scratch) / ("addon" if source else "games")
        if not source:
            _compile(project, out)
            return read_folder(out)
        out.mkdir()
        (out / "project.godot").write_text("config_version=5\n", encoding="utf-8")
        install_addon(out)
        prepare(out)
        files = read_folder(out / ADDON, f"{ADDON}/")
    for folder in ("assets", "config", "minigames", "scenes", "scripts_py"):
        files |= read_folder(project / folder, f"{folder}/")
    return files


def _compile(project: Path, out: Path) -> None:
    from pythonscript.compiler import Refused, compile_project

    try:
        with step("Compiling the games to GDScript"):
            compile_project(project, out)
    except Refused as refused:
        raise SetupError(f"The games do not compile, so nothing was installed:\n{refused}") from None


def choose(built: Mapping[str, bytes], options: Options, in_use: Iterable[str] = ()) -> Payload:
    """`in_use` are files that the hub's own name. They come too, if there still are such files."""
    suffix = ".py" if options.source else ".gd"
    score_manager, minigames = f"scripts_py/score_manager{suffix}", f"{MEMORY_GAMES}/minigames{suffix}"
    wanted = [MAIN_SCRIPT + suffix, CRAB_SCRIPT + suffix] if options.keep_scene else _under(built, CRAB_GAME)
    wanted += [name for name in in_use if name in built]
    if options.score_manager:
        wanted.append(score_manager)
    if options.memory_games:
        wanted += [minigames, MEMORY_CONFIG, *_under(built, MEMORY_GAMES)]
    files: dict[str, bytes] = {}
    while wanted:
        name = wanted.pop()
        if name not in built:
            raise SetupError(f"This copy of Nyuron lacks {name}. Install it again.")
        if name not in files and name != MENU:
            files[name] = built[name]
            wanted += [name + sidecar for sidecar in SIDECARS if name + sidecar in built]
            wanted += _used_by(name, built)
    if options.source:
        files |= {name: built[name] for name in _under(built, ADDON)}
    if options.memory_games:
        files |= read_folder(Path(__file__).with_name("config_export"), f"{CONFIG_EXPORT}/")
    return Payload(dict(sorted(files.items())), score_manager, minigames)


def _under(built: Mapping[str, bytes], folder: str) -> list[str]:
    return [name for name in built if name.startswith(folder + "/")]


def _used_by(name: str, built: Mapping[str, bytes]) -> Iterator[str]:
    if name.endswith(TEXT_FILES):
        yield from (path for path in files_named_by(name, built[name]) if path in built)
        for start in set(resource_paths(built[name])).difference(built):
            yield from (path for path in built if path.startswith(start))
