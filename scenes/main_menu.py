"""The menu: coins, the record, and the way into the game."""

from godot import Button, Control, Label, exposed
from minigames.nyuron_color.scripts.arguments import wants_autoplay
from minigames.nyuron_color.scripts.rules import GAME_KEY
from minigames.nyuron_color.scripts.scores import find_scores

CRAB_SCENE = "res://minigames/nyuron_color/scenes/Main.tscn"


@exposed
class MainMenu(Control):
    def _ready(self) -> None:
        crab_button = self.get_node("Stage/Scroll/Margin/Games/NyuronColor", Button)
        coins = self.get_node("Stage/Coins", Label)
        record = crab_button.get_node("Record", Label)
        scores = find_scores(self)
        if scores is not None:
            coins.text = str(scores.get_coins())
            record.text = f"Récord: {scores.get_high_score(GAME_KEY)}"
        # Deferred: the scene must stay in the tree for the touch that follows its emulated click.
        crab_button.pressed.connect(self._on_nyuron_color_pressed, Control.CONNECT_DEFERRED)
        crab_button.grab_focus()
        if wants_autoplay():
            print(f"Menu. Monedas: {coins.text}. {record.text}")
            self.call_deferred("_on_nyuron_color_pressed")

    def _on_nyuron_color_pressed(self) -> None:
        if self.is_inside_tree():
            self.get_tree().change_scene_to_file(CRAB_SCENE)
