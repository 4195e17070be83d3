"""Drafting the hub as it was before an install, without losing what was edited since."""

import itertools
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from nyuron.hub.draft import Draft
from nyuron.hub.manifest import MANIFEST, Manifest, backup_of, fingerprint
from nyuron.hub.own_work import Reliance, find_reliance
from nyuron.hub.scenes import repoint
from nyuron.hub.settings import remove_settings, without_emptied_sections
from nyuron.hub.uids import SIDECARS
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.addon import ADDON, is_generated
from pythonscript.toolchain.preparing import EXTENSION, EXTENSION_LIST
from pythonscript.toolchain.project_file import NAME, ProjectFile

EDITS_FOLDER = ".nyuron-edits"


@dataclass
class OwnHub:
    """The hub without its install, if it has one. Every plan starts from this."""

    files: Draft
    settings: ProjectFile
    earlier: Manifest | None
    edited: list[str]
    """The installed files that have been edited."""
    reliance: Reliance


def without_install(root: Path, earlier: Manifest | None) -> OwnHub:
    hub = Draft(root)
    if earlier is None:
        return OwnHub(hub, ProjectFile(root / NAME), None, [], Reliance())
    settings, edited = _draft_removal(hub, earlier)
    # The hub's scenes have no backups to go back to, so that whatever was done to them since is kept.
    own_files = [name for name in hub.visible_files() if name not in earlier.files]
    repoint(hub, own_files, {python: theirs for theirs, python in earlier.superseded().items()})
    return OwnHub(hub, settings, earlier, edited, find_reliance(hub, earlier))


def _draft_removal(hub: Draft, manifest: Manifest) -> tuple[ProjectFile, list[str]]:
    originals = {name: _original(hub, name) for name in manifest.backed_up}
    settings = _own_settings(hub, manifest, originals.get(NAME))
    edited: list[str] = []
    for name, installed in manifest.files.items():
        if name == NAME:
            continue
        if fingerprint(hub.on_disk(name)) not in (None, installed, fingerprint(originals.get(name))):
            edited.append(name)
        hub.write(name, originals.get(name))
        if name not in originals:
            for made in _made_beside(hub, name):
                if made not in manifest.files:
                    hub.write(made, None)
    for name in manifest.backed_up:
        hub.write(backup_of(name), None)
    hub.write(MANIFEST, None)
    if EXTENSION in manifest.files and EXTENSION not in originals:
        list_extension(hub, listed=False)
    return settings, [name for name in edited if not _is_generated(name)]


def keep_edits(hub: Draft, names: Collection[str]) -> str:
    """Draft a copy of each of these files into a new folder, whose name is returned."""
    folders = (f"{EDITS_FOLDER}/{number}" for number in itertools.count(1))
    folder = next(folder for folder in folders if not (hub.root / folder).exists())
    for name in names:
        hub.write(f"{folder}/{name}", hub.on_disk(name))
    return folder


def list_extension(hub: Draft, *, listed: bool) -> None:
    """Godot's cache must name the extension before a first import, and must not once it is gone."""
    ours = f"res://{EXTENSION}".encode()
    before = (hub.on_disk(EXTENSION_LIST) or b"").splitlines()
    lines = [line for line in before if line != ours] + ([ours] if listed else [])
    unchanged = listed == (ours in before)
    hub.write(EXTENSION_LIST, hub.on_disk(EXTENSION_LIST) if unchanged else _joined(lines))


def _joined(lines: list[bytes]) -> bytes | None:
    return b"\n".join([*lines, b""]) if lines else None


def _original(hub: Draft, name: str) -> bytes:
    data = hub.on_disk(backup_of(name))
    if data is None:
        raise SetupError(
            f"The backup {hub.root / backup_of(name)} is missing, so {name} cannot be restored. "
            "Nothing was changed. Put that file back, from version control if need be."
        )
    return data


def _own_settings(hub: Draft, manifest: Manifest, original: bytes | None) -> ProjectFile:
    settings = ProjectFile(hub.root / NAME)
    if original is None:
        return settings
    before = ProjectFile(hub.root / backup_of(NAME))
    if fingerprint(hub.on_disk(NAME)) == manifest.files[NAME]:
        hub.write(NAME, original)
        return before
    remove_settings(settings, before, manifest, hub)
    hub.write(NAME, without_emptied_sections(settings.to_bytes(), original))
    return settings


def _made_beside(hub: Draft, name: str) -> list[str]:
    """What Godot and Python write next to a file of ours."""
    path = hub.root / name
    bytecode = (path.parent / "__pycache__").glob(f"{path.stem}.*.pyc") if path.suffix == ".py" else []
    return [name + sidecar for sidecar in SIDECARS] + [
        file.relative_to(hub.root).as_posix() for file in bytecode
    ]


def _is_generated(name: str) -> bool:
    return name.startswith(f"{ADDON}/") and is_generated(name.removeprefix(f"{ADDON}/"))
