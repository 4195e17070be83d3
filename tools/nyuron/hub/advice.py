"""What the hub's developer should know about an install, though none of it stops one."""

import re

from nyuron.hub.draft import Draft
from nyuron.hub.manifest import Options
from nyuron.hub.own_work import Reliance, some_of
from nyuron.hub.payload import CRAB_SCENE, MENU
from nyuron.hub.placement import Placement
from nyuron.hub.references import TEXT_FILES
from nyuron.hub.settings import AUTOLOAD
from pythonscript.toolchain.addon import ADDON
from pythonscript.toolchain.project_file import ProjectFile

OLDEST_GODOT = (4, 5)


def advice_for(hub: Draft, settings: ProjectFile, placement: Placement, options: Options) -> list[str]:
    notes: list[str] = []
    for feature in settings.get_strings("application", "config/features"):
        if re.fullmatch(r"\d+\.\d+", feature) and tuple(map(int, feature.split("."))) < OLDEST_GODOT:
            notes.append(f"The hub was last saved by Godot {feature}. The games need 4.5 or later.")
    if not options.keep_scene and hub.read(hub.spelling(CRAB_SCENE)) is not None:
        notes.append(
            "This replaces the hub's crab scene with ours, which has its own art and font. "
            "To keep the hub's and swap only the scripts, install with --keep-scene, now or later."
        )
    if hub.read(MENU) is None:
        notes.append(f"The hub has no {MENU}, which is where the game's Back button leads.")
    if settings.get(AUTOLOAD, "ScoreManager") is None and not options.score_manager:
        notes.append(
            "The hub has no ScoreManager autoload, so nothing will be saved. --score-manager adds one."
        )
    return notes + _references_to_superseded(hub, placement)


def advice_on_own_work(hub: Draft, reliance: Reliance, *, keeps_addon: bool) -> list[str]:
    """`hub` is drafted as it will be."""
    notes = [
        f"{name} is removed, but is still used by {some_of(users)}."
        for name, users in reliance.on_files.items()
        if hub.read(name) is None
    ]
    if keeps_addon:
        notes.append(
            f"{ADDON} stays, because the hub's own Python scripts need it: {some_of(reliance.on_addon)}. "
            "Once they are gone, the same command removes it."
        )
    return notes


def _references_to_superseded(hub: Draft, placement: Placement) -> list[str]:
    if not placement.superseded:
        return []
    gone = {*placement.files, *placement.superseded}
    return [
        f"{name} names {script}, whose place a Python script takes. Point it at the .py file."
        for name in hub.visible_files()
        if name.endswith(TEXT_FILES) and name not in gone
        for script in placement.superseded
        if f"res://{script}".encode() in (hub.read(name) or b"")
    ]
