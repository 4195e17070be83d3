"""Scenes for `main.py` other than ours as it stands: the stand-in hub's, and any with nodes deleted."""

import re

from games.hub.hubs import GAME, STAND_IN
from godot import PackedScene, ResourceSaver, load

SCRIPTS = f"res://{GAME}/scripts"


def original_scene(engine, folder, crab_script=None):
    """The stand-in's 24 nodes with our scripts, copied into `folder`. Gives the scene's path."""
    suffix = ".gd" if engine.compiled else ".py"
    for scene in (STAND_IN / GAME / "scenes").glob("*.tscn"):
        text = re.sub(r' uid="[^"]*"', "", scene.read_text(encoding="utf-8"))
        text = text.replace(f"res://{GAME}/scenes", folder.as_posix())
        text = text.replace(f"{SCRIPTS}/main.gd", f"{SCRIPTS}/main{suffix}")
        text = text.replace(f"{SCRIPTS}/Crab.gd", crab_script or f"{SCRIPTS}/crab{suffix}")
        (folder / scene.name).write_text(text, encoding="utf-8")
    return (folder / "Main.tscn").as_posix()


def edited(scene, folder, change):
    """Saves a copy of the scene, as the editor would after `change` was done to its root."""
    root = load(scene).instantiate()
    change(root)
    packed = PackedScene()
    packed.pack(root)
    root.free()
    path = (folder / "Edited.tscn").as_posix()
    assert ResourceSaver.save(packed, path) == 0
    return path


def without(scene, folder, paths):
    def delete(root):
        for path in paths:
            root.get_node(path).free()

    return edited(scene, folder, delete)
