"""What the hub's developer should know about an install, though none of it stops one."""

import re

from nyuron.hub.draft import Draft
from nyuron.hub.manifest import Options
from nyuron.hub.payload import MENU, TEXT_FILES
from nyuron.hub.placement import Placement
from nyuron.hub.settings import AUTOLOAD
from pythonscript.toolchain.importing import visible_files
from pythonscript.toolchain.project_file import ProjectFile

OLDEST_GODOT = (4, 5)


def advice_for(hub: Draft, settings: ProjectFile, placement: Placement, options: Options) -> list[str]:
    notes: list[str] = []
    for feature in settings.get_strings("application", "config/features"):
        if re.fullmatch(r"\d+\.\d+", feature) and tuple(map(int, feature.split("."))) < OLDEST_GODOT:
            notes.append(f"The hub was last saved by Godot {feature}. The games need 4.5 or later.")
    if hub.read(MENU) is None:
        notes.append(f"The hub has no {MENU}, which is where the game's Back button leads.")
    if settings.get(AUTOLOAD, "ScoreManager") is None and not options.score_manager:
        notes.append(
            "The hub has no ScoreManager autoload, so nothing will be saved. --score-manager adds one."
        )
    return notes + _references_to_superseded(hub, placement)


def _references_to_superseded(hub: Draft, placement: Placement) -> list[str]:
    if not placement.superseded:
        return []
    gone = {*placement.files, *placement.superseded}
    return [
        f"{name} names {script}, whose place a Python script takes. Point it at the .py file."
        for name in visible_files(hub.root)
        if name.endswith(TEXT_FILES) and name not in gone
        for script in placement.superseded
        if f"res://{script}".encode() in (hub.read(name) or b"")
    ]
