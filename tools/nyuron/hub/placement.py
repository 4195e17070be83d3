"""Fitting our files in among the hub's: under its spelling of each name, and with its UIDs."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass

from nyuron.hub.draft import Draft, folders_above
from nyuron.hub.references import RELATIVE_PATH, TEXT_FILES
from nyuron.hub.uids import SCRIPTS, SELF_DESCRIBING, SIDECARS, UID, give_uid, stable_uid, uid_of
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.addon import ADDON

_RESOURCE_PATH = re.compile(rb"(?<=res://)[\w./-]*[\w-]")


@dataclass(frozen=True)
class Placement:
    files: dict[str, bytes]
    names: dict[str, str]
    """Our name for each file -> its name in the hub."""
    superseded: dict[str, str]
    """Each of the hub's GDScript files whose place a Python script takes -> that script."""


def place(ours: Mapping[str, bytes], hub: Draft, moved: Mapping[str, str]) -> Placement:
    """`moved` names the files that go somewhere other than their own path."""
    files = dict(ours)
    names: dict[str, str] = {}
    uids: dict[bytes, bytes] = {}
    superseded: dict[str, str] = {}
    for name in ours:
        if name.endswith(SIDECARS):
            continue
        names[name] = hub.spelling(moved.get(name, name))
        names |= {name + sidecar: names[name] + sidecar for sidecar in SIDECARS}
        replaced = _replaced_by(name, names[name], hub)
        if replaced != names[name]:
            superseded[replaced] = name
        theirs, own = uid_of(replaced, hub.read), uid_of(name, ours.get)
        if own and theirs:
            uids[own] = theirs
        elif not own and (theirs or _needs_uid(name)):
            give_uid(files, name, theirs or stable_uid(name.removesuffix(".py").removesuffix(".gd")))
    paths = _changed_paths(names, moved)
    placed: dict[str, bytes] = {}
    for name, data in files.items():
        if name.endswith(".gd") and not name.startswith(f"{ADDON}/"):
            data = _with_whole_paths(name, data)
        if name in names:
            is_text = name.endswith((*TEXT_FILES, ".uid"))
            placed[names[name]] = _redirected(data, paths, uids) if is_text else data
    return Placement(placed, names, superseded)


def _needs_uid(name: str) -> bool:
    return name.endswith((*SCRIPTS, *SELF_DESCRIBING)) and not name.startswith(f"{ADDON}/")


def _replaced_by(name: str, placed: str, hub: Draft) -> str:
    if not name.endswith(".py"):
        return placed
    if placed != name:
        raise SetupError(
            f"Python imports {name} by that exact path, but the hub spells it {placed}. "
            "Rename it there, or install without --source."
        )
    # An export compiles x.py to x.gd, so the two cannot stand side by side.
    twin = hub.spelling(name.removesuffix(".py") + ".gd")
    return twin if hub.read(twin) is not None else placed


def _changed_paths(names: Mapping[str, str], moved: Mapping[str, str]) -> dict[bytes, bytes]:
    paths = dict(names)
    for name, placed in names.items():
        if name not in moved and not name.endswith(SIDECARS):
            paths |= zip(folders_above(name), folders_above(placed), strict=True)
    return {name.encode(): placed.encode() for name, placed in paths.items() if name != placed}


def _with_whole_paths(name: str, script: bytes) -> bytes:
    """A relative path breaks if the script or its target gets another name."""

    def whole(match: re.Match[str]) -> str:
        return f'{match[1]}"res://{posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))}"'

    return RELATIVE_PATH.sub(whole, script.decode()).encode()


def _redirected(data: bytes, paths: Mapping[bytes, bytes], uids: Mapping[bytes, bytes]) -> bytes:
    def new_path(match: re.Match[bytes]) -> bytes:
        folder, slash, rest = match[0].rpartition(b"/")
        return paths.get(match[0], paths.get(folder, folder) + slash + rest)

    return UID.sub(lambda match: uids.get(match[0], match[0]), _RESOURCE_PATH.sub(new_path, data))
