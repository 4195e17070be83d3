"""One memory game's page of the menu: its rules and presets. A win here is recorded and paid."""

from godot import Button, Control, InputEvent, Label, PackedScene, export, exposed, signal, spawn
from minigames.memory.frame import outcome
from minigames.memory.frame.game import Game, Preset
from minigames.memory.frame.screen.language import say, say_count
from minigames.memory.minigames import Minigames
from minigames.memory.records import Records, Win
from minigames.nyuron_color.scripts.scores import find_scores
from scenes import menu_texts


@exposed
class PresetPage(Control):
    paid = signal()
    closed = signal()
    preset_button = export(PackedScene, default=None)
    _game: Game
    _records: Records

    def _ready(self) -> None:
        self._presets = self.get_node("Presets", Control)
        self._news = self.get_node("News", Label)
        back = self.get_node("Back", Button)
        back.accessibility_name = say(menu_texts.BACK)
        back.pressed.connect(self._close, Control.CONNECT_DEFERRED)

    def open(self, game: Game) -> None:
        self._game = game
        self._records = Records()
        self.get_node("Name", Label).text = say(game.title)
        self.get_node("HowTo", Label).text = say(game.how_to)
        self._news.text = say(menu_texts.CHOOSE)
        for old in self._presets.get_children():
            self._presets.remove_child(old)
            old.queue_free()
        buttons = [self._add_button(preset) for preset in game.presets]
        self.show()
        buttons[0].grab_focus()

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_cancel"):
            self._close()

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
            label.text = say_count(menu_texts.BEST, round(best.ms / 1000.0))
            if best.mistakes > 0:
                mistakes = menu_texts.ONE_MISTAKE if best.mistakes == 1 else menu_texts.MISTAKES
                label.text += "\n" + say_count(mistakes, best.mistakes)

    async def _play(self, preset: Preset, button: Button) -> None:
        # This page has shown the rules already.
        options: dict[str, object] = {"preset": preset.name, "autoStart": True}
        details = await self.get_node("/root/Minigames", Minigames).play(self._game.name, options)
        reason = str(details["reason"])
        if reason == outcome.WON:
            self._reward(preset, Win(int(str(details["mistakes"])), int(str(details["ms"]))))
            self._show_best(preset, button)
        elif reason != outcome.BUSY:
            self._news.text = say(menu_texts.CHOOSE if reason == outcome.CANCELLED else menu_texts.LOST)

    def _reward(self, preset: Preset, win: Win) -> None:
        is_record = self._records.add(self._game.name, preset.name, win)
        self._news.text = say(menu_texts.NEW_RECORD if is_record else menu_texts.WON)
        scores = find_scores(self)
        if scores is not None and preset.coins() > 0:
            scores.add_coins(preset.coins())
            self._news.text += " " + say_count(menu_texts.COINS, preset.coins())
            self.paid.emit()

    def _close(self) -> None:
        self.hide()
        self.closed.emit()
