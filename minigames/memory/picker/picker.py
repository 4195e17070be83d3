"""The way into each of the twelve games. A hub opens it by path, as it does any minigame."""

from typing import cast

from godot import (
    AtlasTexture,
    Button,
    Color,
    Control,
    InputEvent,
    Label,
    PackedScene,
    Rect2,
    TextureRect,
    export,
    exposed,
    onready,
    signal,
    spawn,
)
from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game, Preset
from minigames.memory.minigames import Minigames
from minigames.memory.picker.end_page import EndPage
from minigames.memory.picker.game_page import GamePage
from minigames.memory.picker.playing import play_own_level, play_preset
from minigames.memory.picker.preset_page import PresetPage
from minigames.nyuron_color.scripts.scores import find_scores
from scenes.pages.progress_page import ProgressPage, Subject
from scripts_py.device.comfort import Comfort
from scripts_py.device.gamepad import is_cancel
from scripts_py.device.minigame import go_to_menu, set_portrait
from scripts_py.device.page import PROGRESS_PAGE, SETTINGS_PAGE, open_page
from scripts_py.device.safe_area import STAGE, fit_stage

NEEDED = Rect2(4.0, 8.0, 262.0, 468.0)
ICON_TINTS = ["fa8250", "3fa5e0", "fff9a0", "46cf94", "d5a6f5"]


@exposed
class Picker(Control):
    back_to_menu = signal()
    game_button = export(PackedScene, default=None)
    _stage = onready("Stage", Control)
    _header = onready("%Header", Control)
    _list = onready("%Scroll", Control)
    _game_page = onready("%GamePage", GamePage)
    _preset_page = onready("%PresetPage", PresetPage)
    _end_page = onready("%EndPage", EndPage)
    _coins = onready("%Coins", Label)

    def __init__(self) -> None:
        self._game = GAMES[0]
        self._preset: Preset | None = None

    def _ready(self) -> None:
        set_portrait(self)
        self.get_node("Comfort", Comfort).changed.connect(self._show_scores)
        self.get_viewport().size_changed.connect(self._lay_out)
        self._lay_out()
        buttons = [self._add_button(game, index) for index, game in enumerate(GAMES)]
        self._last_button = buttons[0]
        self._last_button.grab_focus()
        self._show_scores()

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_cancel(event) and self.get_node("%MenuButton", Button).is_visible_in_tree():
            self._leave()

    def _leave(self) -> None:
        if self.is_inside_tree():
            self.back_to_menu.emit()
            go_to_menu(self)

    def _lay_out(self) -> None:
        if self.is_inside_tree():
            place = fit_stage(self.get_viewport(), STAGE, NEEDED)
            self._stage.position = place.origin
            self._stage.scale = place.get_scale()

    def _add_button(self, game: Game, index: int) -> Button:
        assert self.game_button is not None
        button = self.game_button.instantiate(Button)
        button.name = game.name
        button.accessibility_name = game.title.spanish
        button.get_node("Name", Label).text = game.title.spanish
        picture = button.get_node("Picture", TextureRect)
        icon = cast(AtlasTexture, picture.texture)
        icon.region = Rect2(icon.region.size.x * game.icon, 0.0, icon.region.size.x, icon.region.size.y)
        picture.modulate = Color.html(ICON_TINTS[index % len(ICON_TINTS)])
        # Deferred: the list must stay for the touch that follows its emulated click.
        button.pressed.connect(lambda: self._on_game_pressed(game, button), Control.CONNECT_DEFERRED)
        self.get_node("%MemoryGames").add_child(button)
        return button

    def _show_scores(self) -> None:
        scores = find_scores(self)
        if scores is not None:
            self._coins.text = str(scores.get_coins())

    def _on_game_pressed(self, game: Game, button: Button) -> None:
        if self._make_way(button):
            self._game = game
            self._open_game_page()

    def _open_game_page(self) -> None:
        self._game_page.open(self._game)

    def _open_presets(self) -> None:
        self._game_page.hide()
        self._preset_page.open(self._game)

    async def _play(self, preset: Preset | None = None) -> None:
        """With no preset, at the player's own level."""
        games = self.get_node("/root/Minigames", Minigames)
        if preset is None:
            result = await play_own_level(games, self._game)
        else:
            result = await play_preset(games, self._game, preset)
        if result is not None:
            self._preset = preset
            self._show_scores()
            self._game_page.hide()
            self._preset_page.hide()
            self._end_page.open(self._game, result, is_own_level=preset is None)

    def _play_again(self) -> None:
        spawn(self._play(self._preset))

    def _on_end_page_closed(self) -> None:
        if self._preset is None:
            self._on_page_closed()
        else:
            self._open_presets()

    def _on_settings_pressed(self) -> None:
        if self._make_way(self.get_node("%SettingsButton", Button)):
            open_page(SETTINGS_PAGE, self._stage).closed.connect(self._on_page_closed)

    def _on_progress_pressed(self) -> None:
        if self._make_way(self.get_node("%ProgressButton", Button)):
            page = cast(ProgressPage, open_page(PROGRESS_PAGE, self._stage))
            page.add_subjects(
                [
                    Subject(game.name, game.title, game.measure, game.measures_span, len(game.ladder()))
                    for game in GAMES
                ]
            )
            page.closed.connect(self._on_page_closed)

    def _make_way(self, opener: Button) -> bool:
        """False when another finger has just opened a page, or left the picker."""
        if not self.is_inside_tree() or not self._list.visible:
            return False
        self._last_button = opener
        self._list.hide()
        self._header.hide()
        return True

    def _on_page_closed(self) -> None:
        self._list.show()
        self._header.show()
        self._last_button.grab_focus()
