"""The files that come and go with the addon, such as `run`, so that a clone of the hub needs no Nyuron."""

from nyuron.hub.draft import Draft
from nyuron.hub.manifest import Manifest
from pythonscript.bootstrap import REQUIREMENTS, VENV, made_by_run
from pythonscript.toolchain.addon import ADDON, is_generated
from pythonscript.toolchain.files import list_files
from pythonscript.toolchain.new_project import stand_alone_files

LAUNCHERS = ("run", "run-python")
HUBS_TO_EDIT = (REQUIREMENTS, "pytest.ini", "mypy.ini", "pyrightconfig.json", "tests/test_main_scene.py")
_NAMES = (*HUBS_TO_EDIT, *LAUNCHERS, *(f"{name}.cmd" for name in LAUNCHERS), "tests/.gdignore")
_CACHES = {"pytest.ini": ".pytest_cache", "mypy.ini": ".mypy_cache"}


def belongs_with_addon(name: str) -> bool:
    return name.startswith(f"{ADDON}/") or name in _NAMES


def files_for(hub: Draft, earlier: Manifest | None) -> dict[str, bytes]:
    """Only those that the hub does not have of its own."""
    return stand_alone_files(hub.root, ignoring=earlier.files if earlier else ())


def remove_builds(hub: Draft, earlier: Manifest) -> None:
    """In a clone, `run` has built the addon for that computer, so those files are not on record."""
    if _goes(hub, earlier, f"{ADDON}/plugin.cfg"):
        for name in filter(is_generated, list_files(hub.root / ADDON)):
            hub.write(f"{ADDON}/{name}", None)


def folders_made_by_tools(hub: Draft, earlier: Manifest) -> list[str]:
    """Those that go with the draft's changes. They are too large to draft, and can be made again."""
    folders = [cache for settings, cache in _CACHES.items() if _goes(hub, earlier, settings)]
    if made_by_run(hub.root) and any(_goes(hub, earlier, name) for name in LAUNCHERS):
        folders.append(VENV)
    return [folder for folder in folders if (hub.root / folder).is_dir()]


def _goes(hub: Draft, earlier: Manifest, name: str) -> bool:
    return name in earlier.files and hub.read(name) is None
