"""After a game: what it earned and the step that it led to, with wordless buttons for again and back."""

from godot import AnimatedSprite2D, BaseButton, Label, exposed, signal
from minigames.memory.frame.game import Game
from minigames.memory.picker import texts
from minigames.memory.picker.level_meter import LevelMeter
from minigames.memory.picker.playing import Result
from scripts_py.device.page import Page
from scripts_py.language.speech import say, say_count


@exposed
class EndPage(Page):
    again_asked = signal()

    def build(self) -> None:
        self.forward("Again", self.again_asked)

    def open(self, game: Game, result: Result, is_own_level: bool) -> None:
        self.get_node("Name", Label).text = say(game.title)
        news = say(texts.NEW_RECORD if result.is_record else texts.WON if result.won else texts.LOST)
        if result.coins > 0:
            news += " " + say_count(texts.COINS, result.coins)
        self.get_node("News", Label).text = news
        self.get_node("Crab", AnimatedSprite2D).play("talk" if result.won else "idle")
        meter = self.get_node("Meter", LevelMeter)
        meter.visible = is_own_level
        meter.present(game)
        self.show()
        self.get_node("Again", BaseButton).grab_focus()
