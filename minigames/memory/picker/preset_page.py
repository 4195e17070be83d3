"""One memory game's page of the picker: its rules and presets. A win here is recorded and paid."""

from godot import Button, Control, Label, PackedScene, export, exposed, signal, spawn
from minigames.memory.frame import outcome
from minigames.memory.frame.game import KIDS, Game, Preset
from minigames.memory.minigames import Minigames
from minigames.memory.picker import texts
from minigames.memory.records import Records, Win
from minigames.nyuron_color.scripts.scores import find_scores
from scripts_py.device.page import Page
from scripts_py.history import History
from scripts_py.language.speech import say, say_count
from scripts_py.settings import SETTINGS


@exposed
class PresetPage(Page):
    paid = signal()
    preset_button = export(PackedScene, default=None)
    _game: Game
    _records: Records

    def build(self) -> None:
        self._presets = self.get_node("Presets", Control)
        self._news = self.get_node("News", Label)

    def open(self, game: Game) -> None:
        self._game = game
        self._records = Records()
        self.get_node("Name", Label).text = say(game.title)
        self.get_node("HowTo", Label).text = say(game.how_to)
        self._news.text = say(texts.CHOOSE)
        for old in self._presets.get_children():
            self._presets.remove_child(old)
            old.queue_free()
        buttons = [self._add_button(preset) for preset in game.presets]
        self.show()
        buttons[0].grab_focus()
        _mark_as_the_way_in(buttons[0])

    def _add_button(self, preset: Preset) -> Button:
        assert self.preset_button is not None
        button = self.preset_button.instantiate()
        assert isinstance(button, Button)
        button.name = preset.name
        button.accessibility_name = say(preset.label)
        button.get_node("Name", Label).text = say(preset.label)
        button.get_node("Pay", Label).text = str(preset.coins())
        button.get_node("Pay", Label).visible = preset.coins() > 0
        if preset.level <= 1:
            button.theme_type_variation = "MintButton"
        self._show_best(preset, button)
        button.pressed.connect(lambda: spawn(self._play(preset, button)), Control.CONNECT_DEFERRED)
        self._presets.add_child(button)
        return button

    def _show_best(self, preset: Preset, button: Button) -> None:
        best = self._records.best(self._game.name, preset.name)
        label = button.get_node("Best", Label)
        label.visible = best is not None
        if best is not None:
            label.text = say_count(texts.BEST, round(best.ms / 1000.0))
            if best.mistakes > 0:
                mistakes = texts.ONE_MISTAKE if best.mistakes == 1 else texts.MISTAKES
                label.text += "\n" + say_count(mistakes, best.mistakes)

    async def _play(self, preset: Preset, button: Button) -> None:
        name = self._game.name
        # The gate's demonstration is for the youngest, and for anyone's first game.
        is_known = preset.level > 1 and len(History().results(name, SETTINGS.relaxed)) > 0
        options: dict[str, object] = {"preset": preset.name, "autoStart": is_known}
        games = self.get_node("/root/Minigames", Minigames)
        is_relaxed: bool = games.options_for(name, options).get("relaxed") is True
        details = await games.play(name, options)
        reason = str(details["reason"])
        if reason not in [outcome.CANCELLED, outcome.BUSY, outcome.BAD_OPTIONS]:
            History().add(name, is_relaxed, games.last_achieved)
        if reason == outcome.WON:
            win = Win(int(str(details["mistakes"])), int(str(details["ms"])))
            # Kids is always relaxed, so its record is apart already.
            counts = not is_relaxed or preset.name == KIDS
            self._reward(preset, counts and self._records.add(name, preset.name, win))
            self._show_best(preset, button)
        elif reason != outcome.BUSY:
            self._news.text = say(texts.CHOOSE if reason == outcome.CANCELLED else texts.LOST)

    def _reward(self, preset: Preset, is_record: bool) -> None:
        self._news.text = say(texts.NEW_RECORD if is_record else texts.WON)
        scores = find_scores(self)
        if scores is not None and preset.coins() > 0:
            scores.add_coins(preset.coins())
            self._news.text += " " + say_count(texts.COINS, preset.coins())
            self.paid.emit()


def _mark_as_the_way_in(button: Button) -> None:
    """For a child who cannot read the presets' names."""
    play = button.get_node("Play", Control)
    play.show()
    button.get_node("Name", Control).offset_left += play.size.x
