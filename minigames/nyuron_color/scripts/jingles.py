"""The tunes for a round won, a game lost and a new record."""

from godot import AudioStreamPlayer, Node, exposed
from minigames.nyuron_color.scripts.crab import FLASH_SECONDS
from minigames.nyuron_color.scripts.rules import Game
from minigames.nyuron_color.scripts.scores import Standing
from scripts_py.device.comfort import play_sound


@exposed
class Jingles(Node):
    def _on_round_won(self) -> None:
        play_sound(self.get_node("Success", AudioStreamPlayer))

    def _on_game_lost(self, _game: Game, standing: Standing) -> None:
        jingle = self.get_node("Record" if standing.is_new_record else "Fail", AudioStreamPlayer)
        # After the wrong crab's own note.
        self.create_tween().tween_callback(lambda: play_sound(jingle)).set_delay(FLASH_SECONDS)
