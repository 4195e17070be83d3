"""The panel of a pause, which grows to show what a lost game has earned."""

from typing import TYPE_CHECKING

from godot import Color, Control, Label, Node2D, Panel, exposed
from minigames.nyuron_color.scripts.rules import Game, Phase
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text

if TYPE_CHECKING:
    from minigames.nyuron_color.scripts.scores import Standing

PAUSED = Text("Pausa")
LOST = Text("Fallaste")
SCORE = Text("Puntaje: {n}")
COINS = Text("Monedas obtenidas: +{n}")
# From the middle of the screen.
LOST_TOP = -132.0
LOST_BOTTOM = 216.0
FADE_SECONDS = 0.15


@exposed
class EndPanel(Panel):
    def refresh(self, game: Game) -> None:
        over = game.phase == Phase.OVER
        self.get_node("Title", Label).text = say(LOST if over else PAUSED)
        self.get_node("Score", Label).text = say_count(SCORE, game.score)
        coins = self.get_node("CoinsEarned", Label)
        coins.text = say_count(COINS, game.coins())
        coin = coins.get_node("Icon", Control)
        text_starts = round((coins.size.x - coins.get_minimum_size().x) / 2.0)
        coin.position = coin.position.replace(x=text_starts - coin.size.x - 2.0)
        self.get_node("Medal", Node2D).visible = not over
        for path in ["CoinsEarned", "Earned", "Buttons/ProgressButton"]:
            self.get_node(path, Control).visible = over
        for path in ["Buttons/ResumeButton", "Buttons/SettingsButton"]:
            self.get_node(path, Control).visible = not over

    def show_result(self, game: Game, standing: "Standing", delay: float) -> None:
        from minigames.nyuron_color.scripts.earnings import show_earnings

        self.offset_top = LOST_TOP
        self.offset_bottom = LOST_BOTTOM
        show_earnings(self.get_node("Earned"), game, standing)
        self.modulate = Color(1.0, 1.0, 1.0, 0.0)
        tween = self.create_tween()
        tween.tween_property(self, "modulate:a", 1.0, FADE_SECONDS).set_delay(delay)
        # No sooner, or a press meant for the next crab would restart the game before its result is seen.
        tween.tween_callback(self._focus_retry)

    def _focus_retry(self) -> None:
        if self.visible:
            self.get_node("Buttons/RetryButton", Control).grab_focus()
