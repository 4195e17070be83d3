"""Adds the automatic player to the scene, if `--autoplay` was given."""

from godot import Node, PackedScene, exposed, load
from minigames.nyuron_color.scripts.arguments import wants_autoplay

AUTOPLAY_SCENE = "res://minigames/nyuron_color/scenes/autoplay.tscn"


@exposed
class AutoplaySwitch(Node):
    def _on_main_ready(self) -> None:
        if wants_autoplay():
            self.add_sibling(load(AUTOPLAY_SCENE, PackedScene).instantiate())
