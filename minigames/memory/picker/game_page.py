"""One game's page of the picker: its rules, and one big Play at the player's own level."""

from godot import Button, Label, exposed, signal
from minigames.memory.frame.game import Game
from minigames.memory.picker.level_meter import LevelMeter
from minigames.memory.picker.playing import current_step
from scripts_py.device.page import Page
from scripts_py.language.speech import say


@exposed
class GamePage(Page):
    play_asked = signal()
    presets_asked = signal()

    def build(self) -> None:
        self.forward("Play", self.play_asked)
        self.forward("ShowPresets", self.presets_asked)

    def open(self, game: Game) -> None:
        self.get_node("Name", Label).text = say(game.title)
        self.get_node("HowTo", Label).text = say(game.how_to)
        self.get_node("Meter", LevelMeter).present(game)
        self.get_node("Play/Pay", Label).text = str(current_step(game).coins())
        self.show()
        self.get_node("Play", Button).grab_focus()
