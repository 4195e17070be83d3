"""What a lost game has earned. The panel that this is a child of grows to make room, and fades in."""

from godot import Color, Control, exposed, signal
from minigames.nyuron_color.scripts.crab import FLASH_SECONDS
from minigames.nyuron_color.scripts.earnings import show_earnings
from minigames.nyuron_color.scripts.rules import Game, Phase
from minigames.nyuron_color.scripts.scores import Standing

# From the middle of the screen.
LOST_TOP = -132.0
LOST_BOTTOM = 216.0
FADE_SECONDS = 0.15


@exposed
class EndPanel(Control):
    # Give a button the focus no sooner, or a press meant for the next crab would hide the result unseen.
    faded_in = signal()

    def _ready(self) -> None:
        self._panel = self.get_node("..", Control)
        self._paused_top = self._panel.offset_top
        self._paused_bottom = self._panel.offset_bottom

    def _on_state_changed(self, game: Game) -> None:
        self.visible = game.phase == Phase.OVER
        self._panel.offset_top = LOST_TOP if self.visible else self._paused_top
        self._panel.offset_bottom = LOST_BOTTOM if self.visible else self._paused_bottom

    def _on_game_lost(self, game: Game, standing: Standing) -> None:
        show_earnings(self, game, standing)
        self._panel.modulate = Color(1.0, 1.0, 1.0, 0.0)
        tween = self.create_tween()
        # The panel covers the crabs, so it lets the wrong one finish its flash first.
        tween.tween_property(self._panel, "modulate:a", 1.0, FADE_SECONDS).set_delay(FLASH_SECONDS)
        tween.tween_callback(self._on_faded_in)

    def _on_faded_in(self) -> None:
        if self.is_visible_in_tree():
            self.faded_in.emit()
