"""The menu: coins, and the way into each of the thirteen games."""

from godot import AtlasTexture, Button, Control, Label, PackedScene, Rect2, TextureRect, export, exposed
from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game
from minigames.memory.frame.screen.palette import PALETTES
from minigames.nyuron_color.scripts.arguments import wants_autoplay
from minigames.nyuron_color.scripts.earnings import RECORD
from minigames.nyuron_color.scripts.rules import GAME_KEY
from minigames.nyuron_color.scripts.scores import find_scores
from scenes.preset_page import PresetPage
from scripts_py.device.comfort import Comfort
from scripts_py.device.page import PROGRESS_PAGE, SETTINGS_PAGE, open_page
from scripts_py.device.safe_area import STAGE, fit_stage
from scripts_py.language.speech import say_count

CRAB_SCENE = "res://minigames/nyuron_color/scenes/Main.tscn"
NEEDED = Rect2(4.0, 8.0, 262.0, 468.0)


@exposed
class MainMenu(Control):
    game_button = export(PackedScene, default=None)

    def _ready(self) -> None:
        self._stage = self.get_node("Stage", Control)
        self._header = self.get_node("%Header", Control)
        self._list = self.get_node("%Scroll", Control)
        self._page = self.get_node("%PresetPage", PresetPage)
        self._coins = self.get_node("%Coins", Label)
        self._record = self.get_node("%Record", Label)
        self._last_button = self.get_node("%NyuronColor", Button)
        # Deferred: the scene must stay in the tree for the touch that follows its emulated click.
        self._last_button.pressed.connect(self._on_nyuron_color_pressed, Control.CONNECT_DEFERRED)
        self._last_button.grab_focus()
        self._page.paid.connect(self._show_scores)
        self._page.closed.connect(self._on_page_closed)
        self.get_node("%SettingsButton", Button).pressed.connect(
            self._on_settings_pressed, Control.CONNECT_DEFERRED
        )
        self.get_node("%ProgressButton", Button).pressed.connect(
            self._on_progress_pressed, Control.CONNECT_DEFERRED
        )
        self.get_node("Comfort", Comfort).changed.connect(self._show_scores)
        self.get_viewport().size_changed.connect(self._lay_out)
        self._lay_out()
        for index in range(len(GAMES)):
            self._add_button(GAMES[index], index)
        self._show_scores()
        if wants_autoplay():
            print(f"Menu. Monedas: {self._coins.text}. {self._record.text}")
            self.call_deferred("_on_nyuron_color_pressed")

    def _lay_out(self) -> None:
        if self.is_inside_tree():
            place = fit_stage(self.get_viewport(), STAGE, NEEDED)
            self._stage.position = place.origin
            self._stage.scale = place.get_scale()

    def _add_button(self, game: Game, index: int) -> None:
        assert self.game_button is not None
        button = self.game_button.instantiate()
        assert isinstance(button, Button)
        button.name = game.name
        button.accessibility_name = game.title.spanish
        button.get_node("Name", Label).text = game.title.spanish
        picture = button.get_node("Picture", TextureRect)
        icon = picture.texture
        assert isinstance(icon, AtlasTexture)
        icon.region = Rect2(icon.region.size.x * game.icon, 0.0, icon.region.size.x, icon.region.size.y)
        colors = PALETTES["seaside"].colors
        picture.modulate = colors[index % len(colors)].light
        button.pressed.connect(lambda: self._on_game_pressed(game, button), Control.CONNECT_DEFERRED)
        self.get_node("%MemoryGames").add_child(button)

    def _show_scores(self) -> None:
        scores = find_scores(self)
        if scores is not None:
            self._coins.text = str(scores.get_coins())
            self._record.text = say_count(RECORD, scores.get_high_score(GAME_KEY))

    def _on_nyuron_color_pressed(self) -> None:
        if self.is_inside_tree():
            self.get_tree().change_scene_to_file(CRAB_SCENE)

    def _on_game_pressed(self, game: Game, button: Button) -> None:
        if self._make_way(button):
            self._page.open(game)

    def _on_settings_pressed(self) -> None:
        if self._make_way(self.get_node("%SettingsButton", Button)):
            open_page(SETTINGS_PAGE, self._stage).closed.connect(self._on_page_closed)

    def _on_progress_pressed(self) -> None:
        from scenes.pages.progress_page import ProgressPage, Subject

        if self._make_way(self.get_node("%ProgressButton", Button)):
            page = open_page(PROGRESS_PAGE, self._stage)
            assert isinstance(page, ProgressPage)
            page.add_subjects(
                [Subject(game.name, game.title, game.measure, game.measures_span) for game in GAMES]
            )
            page.closed.connect(self._on_page_closed)

    def _make_way(self, opener: Button) -> bool:
        """False when another finger has just opened a page, or left the menu."""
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
