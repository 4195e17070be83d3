"""The menu: coins, and the way into each of the thirteen games."""

from godot import AtlasTexture, Button, Control, Label, PackedScene, Rect2, TextureRect, export, exposed
from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game
from minigames.memory.frame.screen.language import say
from minigames.memory.frame.screen.palette import PALETTES
from minigames.nyuron_color.scripts.arguments import wants_autoplay
from minigames.nyuron_color.scripts.rules import GAME_KEY
from minigames.nyuron_color.scripts.scores import find_scores
from scenes.preset_page import PresetPage

CRAB_SCENE = "res://minigames/nyuron_color/scenes/Main.tscn"


@exposed
class MainMenu(Control):
    game_button = export(PackedScene, default=None)

    def _ready(self) -> None:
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
        for index in range(len(GAMES)):
            self._add_button(GAMES[index], index)
        self._show_scores()
        if wants_autoplay():
            print(f"Menu. Monedas: {self._coins.text}. {self._record.text}")
            self.call_deferred("_on_nyuron_color_pressed")

    def _add_button(self, game: Game, index: int) -> None:
        assert self.game_button is not None
        button = self.game_button.instantiate()
        assert isinstance(button, Button)
        button.name = game.name
        button.accessibility_name = say(game.title)
        button.get_node("Name", Label).text = say(game.title)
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
            self._record.text = f"Récord: {scores.get_high_score(GAME_KEY)}"

    def _on_nyuron_color_pressed(self) -> None:
        if self.is_inside_tree():
            self.get_tree().change_scene_to_file(CRAB_SCENE)

    def _on_game_pressed(self, game: Game, button: Button) -> None:
        self._last_button = button
        self._list.hide()
        self._page.open(game)

    def _on_page_closed(self) -> None:
        self._list.show()
        self._last_button.grab_focus()
