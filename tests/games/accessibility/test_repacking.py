"""An export, like a save in the editor, packs each scene again. That must move nothing.

Godot moves an instanced Control to (0, 0) if packing adds `layout_mode = 0` to it. So an instance whose own
scene places it says `layout_mode = 1`.
"""

import pytest

from games.accessibility.phrases import FOLDERS
from godot import Control, PackedScene, load
from support.files import ROOT

SCENES = [path.relative_to(ROOT).as_posix() for name in FOLDERS for path in (ROOT / name).rglob("*.tscn")]


def places(scene):
    root = scene.instantiate()
    controls = [node for node in [root, *root.find_children("*")] if isinstance(node, Control)]
    found = {
        str(root.get_path_to(control)): [
            (control.get_anchor(side), control.get_offset(side)) for side in range(4)
        ]
        for control in controls
    }
    root.free()
    return found


@pytest.mark.parametrize("name", sorted(SCENES))
def test_every_control_stays_where_it_is(name):
    scene, repacked = load(f"res://{name}"), PackedScene()
    root = scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
    repacked.pack(root)
    root.free()
    assert places(repacked) == places(scene)
