"""The app's menu: the picker, with the crab game above the twelve, and nothing to go back to."""

from godot import Button, Label, defer, exposed
from minigames.memory.picker.picker import Picker
from minigames.nyuron_color.scripts.arguments import wants_autoplay
from minigames.nyuron_color.scripts.feedback import RECORD
from minigames.nyuron_color.scripts.rules import GAME_KEY
from minigames.nyuron_color.scripts.scores import find_scores
from scripts_py.language.speech import say_count

CRAB_SCENE = "res://minigames/nyuron_color/scenes/Main.tscn"


@exposed
class MainMenu(Picker):
    def _ready(self) -> None:
        self._record = self.get_node("%Record", Label)
        super()._ready()
        self.get_node("%NyuronColor", Button).grab_focus()
        if wants_autoplay():
            print(f"Menu. Monedas: {self._coins.text}. {self._record.text}")
            defer(self._on_nyuron_color_pressed)

    def _show_scores(self) -> None:
        super()._show_scores()
        scores = find_scores(self)
        if scores is not None:
            self._record.text = say_count(RECORD, scores.get_high_score(GAME_KEY))

    def _on_nyuron_color_pressed(self) -> None:
        if self.is_inside_tree():
            self.get_tree().change_scene_to_file(CRAB_SCENE)
