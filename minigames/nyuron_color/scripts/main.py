"""Nyuron Color: the crabs flash a sequence, and the player taps it back.

It needs only the nodes in `required_nodes.py`. Whatever else a scene has listens to the signals.
"""

import random

from godot import (
    MOUSE_BUTTON_LEFT,
    OS,
    Area2D,
    Button,
    Control,
    InputEvent,
    InputEventMouseButton,
    Label,
    Node,
    Node2D,
    Panel,
    TextureButton,
    exposed,
    signal,
    spawn,
)
from minigames.nyuron_color.scripts.any_crab import flash, freeze, on_press
from minigames.nyuron_color.scripts.arguments import make_dice
from minigames.nyuron_color.scripts.required_nodes import CRABS
from minigames.nyuron_color.scripts.rules import COLORS, Due, Game, Phase, Verdict
from minigames.nyuron_color.scripts.scene_check import has_required_nodes
from minigames.nyuron_color.scripts.scores import Standing, find_scores, keep_result
from scripts_py.device.comfort import settings_for
from scripts_py.device.gamepad import is_cancel
from scripts_py.device.minigame import FOCUS_LOST, go_to_menu, set_portrait
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text

WATCH = Text("Observa...")
TURN = Text("Tu turno")
PRAISE = Text("Bien hecho!")
PAUSED = Text("Pausa")
LOST = Text("Fallaste")
SCORE = Text("Puntaje: {n}")
COINS = Text("Monedas obtenidas: +{n}")
MESSAGES = {Phase.SHOWING: WATCH, Phase.TURN: TURN, Phase.SOLVED: TURN, Phase.PRAISE: PRAISE}


@exposed
class Main(Node2D):
    back_to_menu = signal()
    state_changed = signal(game=Game)
    turn_began = signal()
    round_won = signal()
    game_lost = signal(game=Game, standing=Standing)
    _praise_ended = signal()

    def __init__(self) -> None:
        self.colors: list[str] = list(COLORS)
        self.crabs: dict[str, Area2D] = {}
        self.last_coins_gained = 0
        self._game = Game(make_dice())

    # The state is one phase and a pause, so that these can never disagree.

    @property
    def sequence(self) -> list[str]:
        return self._game.sequence

    @property
    def player_input(self) -> list[str]:
        return self._game.entered

    @property
    def game_started(self) -> bool:
        """The player's turn has begun."""
        return self._game.is_players_turn()

    @property
    def showing_sequence(self) -> bool:
        """Input is blocked."""
        return not self._game.is_players_turn()

    @property
    def is_processing_input(self) -> bool:  # type: ignore[override]
        return self._game.is_settling()

    @property
    def is_paused(self) -> bool:
        return self._game.paused

    def use_seed(self, value: int) -> None:
        """Makes the colours still to come repeatable."""
        self._game.dice = random.Random(value)

    # Starting

    def _ready(self) -> None:
        if not has_required_nodes(self):
            self.process_mode = Node.PROCESS_MODE_DISABLED
            return
        set_portrait(self)
        self.score_label = self.get_node("CanvasLayer/ScoreLabel", Label)
        self.info_label = self.get_node("CanvasLayer/InfoLabel", Label)
        self.backButton = self.get_node("CanvasLayer/backButton", Button)
        self.intro_panel = self.get_node("intro_panel", Control)
        self.intro_button = self.get_node("intro_panel/Button", Button)
        self.panel = self.get_node("CanvasLayer/GameOverPanel", Panel)
        self.title = self.panel.get_node("Title", Label)
        self.score_lbl = self.panel.get_node("Score", Label)
        self.coins_lbl = self.panel.get_node("CoinsEarned", Label)
        self.retry_btn = self.panel.get_node("Buttons/RetryButton", TextureButton)
        self.back_btn = self.panel.get_node("Buttons/BackButton", TextureButton)

        self.intro_button.pressed.connect(self._on_intro_pressed)
        self.backButton.pressed.connect(self._on_backButton_pressed)
        # Deferred: the scene must stay in the tree for the touch that follows its emulated click.
        self.retry_btn.pressed.connect(self._on_retry_pressed, Node.CONNECT_DEFERRED)
        self.back_btn.pressed.connect(self._on_back_pressed, Node.CONNECT_DEFERRED)
        for color in self.colors:
            self.crabs[color] = self.get_node(CRABS[color], Area2D)
            on_press(self.crabs[color], color, self._on_crab_pressed)
        self._refresh()

    def _on_intro_pressed(self) -> None:
        self._game.begin(settings_for(self).relaxed)  # `_start_game` falls due in 0.3 s.
        self._refresh()

    async def _start_game(self) -> None:
        self._game.start_over()
        self.last_coins_gained = 0
        self._add_color_to_sequence()
        # Not awaited: Godot leaks a coroutine that is waiting for another when Retry frees the scene.
        spawn(self._play_sequence())
        await self.turn_began

    # The sequence

    def _add_color_to_sequence(self) -> None:
        self._game.add_color()

    async def _play_sequence(self) -> None:
        """Returns when the player's turn begins."""
        self._game.show_sequence()
        self._pass_time(0.0)  # The first flash is due now, and another every 0.6 s.
        if self._game.phase == Phase.SHOWING:
            await self.turn_began

    def _process(self, delta: float) -> None:
        self._pass_time(delta)

    def _pass_time(self, seconds: float) -> None:
        """Does what falls due. Unlike a chain of timers, the rules' clock can pause, and does not drift."""
        match self._game.advance(seconds):
            case Due.START:
                spawn(self._start_game())
            case Due.FLASH:
                flash(self.crabs[self.sequence[self._game.shown - 1]])
                self._refresh()
            case Due.TURN:
                self._refresh()
                self.turn_began.emit()
            case Due.PRAISE:
                spawn(self._next_round())
            case Due.NEXT_ROUND:
                self._praise_ended.emit()

    # The player's turn

    def _on_crab_pressed(self, color: str) -> None:
        verdict = self._game.tap(color)  # After the last right tap, `_next_round` falls due in 0.5 s.
        if verdict == Verdict.IGNORED:
            return
        flash(self.crabs[color])
        if verdict == Verdict.WRONG:
            self._game_over()
        else:
            self._refresh()

    async def _next_round(self) -> None:
        self._game.praise()
        self._refresh()
        self.round_won.emit()
        await self._praise_ended  # In 1.0 s.
        if self._game.phase == Phase.PRAISE:  # Unless a caller has moved the game on meanwhile.
            self._add_color_to_sequence()
            spawn(self._play_sequence())
            await self.turn_began

    def _game_over(self) -> None:
        if self.last_coins_gained > 0:  # A game pays once.
            return
        self._game.lose()
        self.last_coins_gained = self._game.coins()
        standing = keep_result(self._game, find_scores(self))
        if OS.is_debug_build():
            print(f"Expected: {', '.join(self.sequence)} | Entered: {', '.join(self.player_input)}")
        self._refresh()
        self.game_lost.emit(self._game, standing)

    # Leaving. A scene is out of the tree as soon as it is replaced, and a second finger may still arrive.

    def _on_back_pressed(self) -> None:
        if self.is_inside_tree():
            self.back_to_menu.emit()
            go_to_menu(self)

    def _on_retry_pressed(self) -> None:
        if self.is_inside_tree():
            self.get_tree().reload_current_scene()

    # Pausing

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_cancel(event):
            self._on_backButton_pressed()
        elif isinstance(event, InputEventMouseButton) and event.button_index != MOUSE_BUTTON_LEFT:
            self.get_viewport().set_input_as_handled()  # No crab gets to take the wheel for a tap.

    def _notification(self, what: int) -> None:
        if what in FOCUS_LOST and self._game.is_playing():
            self.pause_game()
        elif what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.crabs:
            self._refresh()

    def pause_game(self) -> None:
        if self._game.pause():
            for crab in self.crabs.values():
                freeze(crab, True)
            self._refresh()

    def resume_game(self) -> None:
        if self._game.resume():
            for crab in self.crabs.values():
                freeze(crab, False)
            self._refresh()

    def _on_backButton_pressed(self) -> None:
        if self.is_paused:
            self.resume_game()
        else:
            self.pause_game()

    # The screen

    def _refresh(self) -> None:
        """Everything on it follows from the phase and the pause."""
        game = self._game
        is_over = game.phase == Phase.OVER
        self.intro_panel.visible = game.phase == Phase.INTRO and not game.paused
        self.backButton.visible = game.is_under_way() or game.paused
        self.score_label.visible = game.is_under_way()
        self.score_label.text = say_count(SCORE, game.score)
        self.info_label.visible = game.is_playing()
        # In Spanish: a label translates what it is given.
        self.info_label.text = MESSAGES[game.phase].spanish if game.phase in MESSAGES else ""

        self.panel.visible = is_over or game.paused
        self.title.text = say(LOST if is_over else PAUSED)
        self.score_lbl.text = self.score_label.text
        self.coins_lbl.visible = is_over
        self.coins_lbl.text = say_count(COINS, game.coins())
        self.state_changed.emit(game)
