"""A see-through button over each crab, for arrows, gamepads and screen readers. Fingers pass through."""

from godot import Button, Control, InputEvent, exposed, signal
from minigames.nyuron_color.scripts.rules import COLORS, Game

WAKING_ACTIONS = ["ui_left", "ui_right", "ui_up", "ui_down", "ui_focus_next", "ui_focus_prev"]


@exposed
class CrabButtons(Control):
    chosen = signal(color=str)

    def __init__(self) -> None:
        self._last = "Blue"
        self._is_used = False

    def _ready(self) -> None:
        for color in COLORS:
            self._connect_button(color)
        self.visibility_changed.connect(self._on_visibility_changed)

    def _on_state_changed(self, game: Game) -> None:
        self.visible = game.is_playing()

    def _input(self, event: InputEvent) -> None:
        if not self.visible or self.get_viewport().gui_get_focus_owner() is not None:
            return
        # The ring waits for a first arrow, so that it never seems to point out a crab.
        if any(event.is_action_pressed(action) for action in WAKING_ACTIONS):
            self.get_viewport().set_input_as_handled()
            self.get_node(self._last, Button).grab_focus()

    def _connect_button(self, color: str) -> None:
        button = self.get_node(color.capitalize(), Button)
        button.pressed.connect(lambda: self.chosen.emit(color))
        button.focus_entered.connect(lambda: self._on_focus_entered(color))

    def _on_focus_entered(self, color: str) -> None:
        self._last = color.capitalize()
        self._is_used = True

    def _on_visibility_changed(self) -> None:
        if self.visible and self._is_used:
            self.get_node(self._last, Button).grab_focus()
