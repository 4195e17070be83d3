"""A game's presets, each with what it pays and its best win."""

from godot import Button, Control, Label, PackedScene, export, exposed, signal
from minigames.memory.frame.game import Game, Preset
from minigames.memory.picker import texts
from minigames.memory.records import Records, Win
from scripts_py.device.page import Page
from scripts_py.language.speech import say, say_count


@exposed
class PresetPage(Page):
    chosen = signal(preset=Preset)
    preset_button = export(PackedScene, default=None)

    def open(self, game: Game) -> None:
        self.get_node("Name", Label).text = say(game.title)
        self.get_node("HowTo", Label).text = say(game.how_to)
        presets = self.get_node("Presets", Control)
        for old in presets.get_children():
            presets.remove_child(old)
            old.queue_free()
        records = Records()
        buttons = [self._make_button(preset, records.best(game.name, preset.name)) for preset in game.presets]
        for button in buttons:
            presets.add_child(button)
        self.show()
        if buttons:
            buttons[0].grab_focus()

    def _make_button(self, preset: Preset, best: Win | None) -> Button:
        assert self.preset_button is not None
        button = self.preset_button.instantiate(Button)
        button.name = preset.name
        button.accessibility_name = say(preset.label)
        button.get_node("Name", Label).text = say(preset.label)
        button.get_node("Pay", Label).text = str(preset.coins())
        button.get_node("Pay", Label).visible = preset.coins() > 0
        if preset.level <= 1:
            button.theme_type_variation = "MintButton"
        button.get_node("Best", Label).visible = best is not None
        button.get_node("Best", Label).text = "" if best is None else _in_words(best)
        button.pressed.connect(lambda: self.chosen.emit(preset), Control.CONNECT_DEFERRED)
        return button


def _in_words(best: Win) -> str:
    time = say_count(texts.BEST, round(best.ms / 1000.0))
    if best.mistakes == 0:
        return time
    return time + "\n" + say_count(texts.ONE_MISTAKE if best.mistakes == 1 else texts.MISTAKES, best.mistakes)
