"""Nyuron Color's scene: shows the state of the game and passes the player's input to it."""

import random

from godot import (
    OS,
    AudioStreamPlayer,
    Button,
    Control,
    InputEvent,
    InputEventKey,
    Label,
    Node,
    Node2D,
    PackedScene,
    Panel,
    ProgressBar,
    TextureButton,
    exposed,
    load,
    signal,
)
from minigames.nyuron_color.scripts.arguments import make_dice, wants_autoplay
from minigames.nyuron_color.scripts.crab import FLASH_SECONDS, Crab
from minigames.nyuron_color.scripts.crab_buttons import CrabButtons
from minigames.nyuron_color.scripts.end_panel import SCORE, EndPanel
from minigames.nyuron_color.scripts.host import Host
from minigames.nyuron_color.scripts.keys import color_for_key
from minigames.nyuron_color.scripts.rules import COLORS, Due, Game, Phase, Verdict
from scripts_py.device.back_key import BackKey
from scripts_py.device.comfort import Comfort, play_sound
from scripts_py.device.gamepad import is_cancel
from scripts_py.language.speech import say_count
from scripts_py.language.text import Text
from scripts_py.settings import SETTINGS

AUTOPLAY_SCENE = "res://minigames/nyuron_color/scenes/autoplay.tscn"
MENU_SCENE = "res://scenes/main_menu.tscn"
WATCH = Text("Observa...")
TURN = Text("Tu turno")
PRAISE = Text("Bien hecho!")


@exposed
class Main(Node2D):
    back_to_menu = signal()

    def __init__(self) -> None:
        self.colors: list[str] = list(COLORS)
        self.crabs: dict[str, Crab] = {}
        self.last_coins_gained = 0
        self._game = Game(make_dice())
        self._leaving = False
        self._page_is_open = False

    @property
    def sequence(self) -> list[str]:
        return self._game.sequence

    @property
    def player_input(self) -> list[str]:
        return self._game.entered

    @property
    def game_started(self) -> bool:
        return self._game.phase != Phase.INTRO and self._game.phase != Phase.OVER

    @property
    def showing_sequence(self) -> bool:
        return self._game.phase == Phase.SHOWING

    @property
    def is_processing_input(self) -> bool:  # type: ignore[override]
        """True while a completed answer is being acknowledged."""
        return self._game.phase == Phase.SOLVED or self._game.phase == Phase.PRAISE

    @property
    def is_paused(self) -> bool:
        return self._game.paused

    def _ready(self) -> None:
        self.score_label = self.get_node("CanvasLayer/ScoreLabel", Label)
        self.info_label = self.get_node("CanvasLayer/InfoLabel", Label)
        self.progress = self.get_node("CanvasLayer/Progress", ProgressBar)
        self.backButton = self.get_node("CanvasLayer/backButton", Button)
        self.intro_panel = self.get_node("intro_panel", Panel)
        self.intro_button = self.get_node("intro_panel/Button", Button)
        self.panel = self.get_node("CanvasLayer/GameOverPanel", EndPanel)
        self.title = self.panel.get_node("Title", Label)
        self.score_lbl = self.panel.get_node("Score", Label)
        self.resume_btn = self.panel.get_node("Buttons/ResumeButton", TextureButton)
        self.retry_btn = self.panel.get_node("Buttons/RetryButton", TextureButton)
        self.back_btn = self.panel.get_node("Buttons/BackButton", TextureButton)
        self.host = self.get_node("Host", Host)
        self._connect_input()
        self._refresh()
        self.intro_button.grab_focus()
        if wants_autoplay():
            self.add_child(load(AUTOPLAY_SCENE, PackedScene).instantiate())

    def _connect_input(self) -> None:
        for color in self.colors:
            crab = self.get_node("Crabs/Crab" + color.capitalize(), Crab)
            crab.crab_pressed.connect(self._on_crab_pressed)
            self.crabs[color] = crab
        self.intro_button.pressed.connect(self._on_intro_pressed)
        self.backButton.pressed.connect(self._on_backButton_pressed)
        self.resume_btn.pressed.connect(self.resume_game)
        # Deferred: the scene must stay in the tree for the touch that follows its emulated click.
        self.retry_btn.pressed.connect(self._on_retry_pressed, Node.CONNECT_DEFERRED)
        for button in [self.back_btn, self.intro_panel.get_node("MenuButton", TextureButton)]:
            button.pressed.connect(self._on_back_pressed, Node.CONNECT_DEFERRED)
        for holder in ["intro_panel", "CanvasLayer/GameOverPanel/Buttons"]:
            self._connect_page(holder + "/SettingsButton", is_settings=True)
            self._connect_page(holder + "/ProgressButton", is_settings=False)
        self.get_node("CrabButtons", CrabButtons).chosen.connect(self._on_crab_pressed)
        self.get_node("BackKey", BackKey).pressed.connect(self._on_system_back)
        self.get_node("BackKey", BackKey).settled.connect(self._on_system_back_settled)
        self.host.focus_lost.connect(self._on_focus_lost)

    def _connect_page(self, path: str, is_settings: bool) -> None:
        button = self.get_node(path, TextureButton)
        button.pressed.connect(lambda: self._open_page(is_settings, button), Node.CONNECT_DEFERRED)

    def _open_page(self, is_settings: bool, opener: Control) -> None:
        from scripts_py.device.page import PROGRESS_PAGE, SETTINGS_PAGE, open_page

        if self.is_inside_tree() and opener.is_visible_in_tree():
            self._page_is_open = True
            self._refresh()
            page = open_page(SETTINGS_PAGE if is_settings else PROGRESS_PAGE, self)
            page.closed.connect(lambda: self._on_page_closed(opener))

    def _on_page_closed(self, opener: Control) -> None:
        self._page_is_open = False
        self._refresh()
        opener.grab_focus()

    def _process(self, delta: float) -> None:
        due = self._game.advance(delta)
        if due == Due.NOTHING:
            return
        if due == Due.START:
            self._start_game()
        elif due == Due.NEXT_ROUND:
            self._next_round()
        elif due == Due.FLASH:
            self._flash_latest()
        elif due == Due.PRAISE:
            play_sound(self.get_node("Sounds/Success", AudioStreamPlayer))
        self._refresh()

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventKey) and color_for_key(event) != "":
            self.get_node("KeyHints", Node2D).show()

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_cancel(event):
            self._on_backButton_pressed()
        elif isinstance(event, InputEventKey) and event.pressed and not event.echo:
            color = color_for_key(event)
            if color != "":
                self._on_crab_pressed(color)

    def use_seed(self, value: int) -> None:
        """Makes the colours still to come repeatable."""
        self._game.dice = random.Random(value)

    def _on_intro_pressed(self) -> None:
        self._game.begin(SETTINGS.relaxed)
        self._refresh()

    def _start_game(self) -> None:
        self._game.sequence.clear()
        self._next_round()

    def _next_round(self) -> None:
        self._add_color_to_sequence()
        self._play_sequence()

    def _add_color_to_sequence(self) -> None:
        self._game.add_color()

    def _play_sequence(self) -> None:
        self._game.show_sequence()
        # The first flash is due now, not on the next frame.
        if self._game.advance(0.0) == Due.FLASH:
            self._flash_latest()
        self._refresh()

    def _flash_latest(self) -> None:
        self.crabs[self._game.sequence[self._game.shown - 1]]._flash()

    def _on_crab_pressed(self, color: str) -> None:
        verdict = self._game.tap(color)
        if verdict == Verdict.IGNORED:
            return
        self.crabs[color]._flash()
        if verdict == Verdict.WRONG:
            self._game_over()
        self._refresh()

    def _game_over(self) -> None:
        from minigames.nyuron_color.scripts.scores import find_scores, keep_result

        if self.last_coins_gained > 0:
            return
        self._game.lose()
        self.last_coins_gained = self._game.coins()
        standing = keep_result(self._game, find_scores(self))
        self.get_node("Comfort", Comfort).buzz()
        if OS.is_debug_build():
            print(f"Expected: {', '.join(self._game.sequence)} | Entered: {', '.join(self._game.entered)}")
        self._refresh()
        # The panel covers the crabs, so it lets the wrong one finish its flash first.
        self.panel.show_result(self._game, standing, FLASH_SECONDS)
        jingle = self.get_node(
            "Sounds/Record" if standing.is_new_record else "Sounds/Fail", AudioStreamPlayer
        )
        self.create_tween().tween_callback(lambda: play_sound(jingle)).set_delay(FLASH_SECONDS)

    def pause_game(self) -> None:
        if self._game.pause():
            self._freeze_crabs(True)
            self._refresh()
            self.resume_btn.grab_focus()

    def resume_game(self) -> None:
        if self._game.resume():
            self._leaving = False
            self._freeze_crabs(False)
            self._refresh()
            if self.intro_panel.visible:
                self.intro_button.grab_focus()

    def _freeze_crabs(self, frozen: bool) -> None:
        for crab in self.crabs.values():
            crab.set_frozen(frozen)

    def _on_backButton_pressed(self) -> None:
        if self._game.paused:
            self.resume_game()
        else:
            self.pause_game()

    def _on_focus_lost(self) -> None:
        if self.game_started:
            self.pause_game()

    def _on_system_back(self) -> None:
        self._leaving = self.panel.visible
        self.pause_game()

    def _on_system_back_settled(self) -> None:
        if self._leaving:
            self._on_back_pressed()

    def _on_retry_pressed(self) -> None:
        # A scene leaves the tree as soon as it is replaced, and a second finger may still arrive.
        if self.is_inside_tree():
            self.get_tree().reload_current_scene()

    def _on_back_pressed(self) -> None:
        if self.is_inside_tree():
            tree = self.get_tree()
            tree.paused = False
            self.host.set_portrait()
            self.back_to_menu.emit()
            tree.change_scene_to_file(MENU_SCENE)

    def _refresh(self) -> None:
        """Everything on screen follows from the phase and the pause."""
        game = self._game
        playing = self.game_started and not game.paused
        self.intro_panel.visible = game.phase == Phase.INTRO and not game.paused and not self._page_is_open
        self.backButton.visible = (self.game_started or game.paused) and not self._page_is_open
        self.score_label.visible = self.game_started
        self.score_label.text = say_count(SCORE, game.score)
        self.info_label.visible = playing
        self.info_label.text = _message(game.phase)
        self.progress.visible = playing
        self.progress.max_value = max(len(game.sequence), 1)
        self.progress.value = game.shown if self.showing_sequence else len(game.entered)

        self.get_node("Cue", Node2D).visible = playing and game.phase != Phase.STARTING
        self.get_node("Cue/Watch", Node2D).visible = game.phase == Phase.SHOWING
        self.get_node("Cue/Touch", Node2D).visible = game.phase == Phase.TURN
        self.get_node("Cue/Praise", Node2D).visible = self.is_processing_input

        self.get_node("CrabButtons", Control).visible = playing
        self.score_label.get_node("Turtle", Control).visible = game.relaxed

        self.panel.visible = (game.phase == Phase.OVER or game.paused) and not self._page_is_open
        self.panel.refresh(game)


def _message(phase: Phase) -> str:
    """In Spanish: a label translates what it is given."""
    if phase == Phase.SHOWING:
        return WATCH.spanish
    if phase == Phase.TURN or phase == Phase.SOLVED:
        return TURN.spanish
    return PRAISE.spanish if phase == Phase.PRAISE else ""
