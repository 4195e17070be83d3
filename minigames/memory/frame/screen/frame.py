"""Runs a session on screen: steps it, lays it out, and joins the view, the buttons and the sounds to it."""

from godot import Control, Node2D, Rect2, Vector2, exposed, onready
from minigames.memory.frame import outcome
from minigames.memory.frame.rules import NO_CHOICE, Verdict
from minigames.memory.frame.screen.dialog import Dialog
from minigames.memory.frame.screen.ending import Ending
from minigames.memory.frame.screen.hud import Hud
from minigames.memory.frame.screen.router import Router
from minigames.memory.frame.screen.sounds import Sounds
from minigames.memory.frame.screen.themes import load_theme
from minigames.memory.frame.screen.view import View, open_view
from minigames.memory.frame.session import Phase, Session
from scripts_py.device.back_key import BackKey
from scripts_py.device.comfort import Comfort
from scripts_py.device.minigame import FOCUS_LOST
from scripts_py.device.safe_area import fit_stage

PORTRAIT = Vector2(270.0, 480.0)
LANDSCAPE = Vector2(480.0, 270.0)
NEEDED_IN_PORTRAIT = Rect2(0.0, 6.0, 270.0, 440.0)


@exposed
class Frame(Control):
    session: Session  # Set before the frame enters the tree.
    view: View

    hud = onready("%Hud", Hud)
    dialog = onready("%Dialog", Dialog)
    router = onready("Router", Router)
    _ending = onready("%Ending", Ending)
    _screen = onready("Screen", Control)
    _beach = onready("%Beach", Node2D)
    _tray = onready("%Tray", Control)
    _sounds = onready("Sounds", Sounds)

    def __init__(self) -> None:
        self.phase = ""  # The session's, in lower case, or "paused".
        self._shown_stage: int | None = None
        self._heard_phase = Phase.GATE
        self._heard_cell = NO_CHOICE
        self._leaving = False

    def _ready(self) -> None:
        self.hud.pause.chosen.connect(self._on_pause_pressed)
        self.dialog.go.chosen.connect(self._on_go_pressed)
        self.dialog.give_up.chosen.connect(self._on_give_up_pressed)
        self.router.back_pressed.connect(self._on_back_pressed)
        self.get_node("BackKey", BackKey).pressed.connect(self._on_system_back)
        self.get_node("BackKey", BackKey).settled.connect(self._on_system_back_settled)
        self.get_viewport().size_changed.connect(self._lay_out)
        self.resized.connect(self._lay_out)
        self._lay_out()
        self._refresh()

    def _process(self, delta: float) -> None:
        self.session.advance(delta)
        self._refresh()

    def _notification(self, what: int) -> None:
        if what in FOCUS_LOST:
            self._pause()

    def _lay_out(self) -> None:
        is_wide = self.size.x > self.size.y
        needed = Rect2(Vector2.ZERO, LANDSCAPE) if is_wide else NEEDED_IN_PORTRAIT
        stage = fit_stage(self.get_viewport(), LANDSCAPE if is_wide else PORTRAIT, needed)
        self._screen.scale = stage.get_scale()
        self._screen.position = stage.origin
        self._tray.position = Vector2(210.0, 0.0) if is_wide else Vector2(0.0, 176.0)
        self.hud.size = self.hud.size.replace(x=202.0 if is_wide else 262.0)

    def _refresh(self) -> None:
        session = self.session
        if session.stage != self._shown_stage:
            self._open_stage()
        self.phase = "paused" if session.paused else session.phase.name.lower()
        if session.phase == Phase.OVER:
            return
        self.dialog.refresh(session)
        self._ending.refresh(session)
        self.view.visible = not self.dialog.visible and not self._ending.visible
        self._tray.theme_type_variation = "Tray" if self.view.visible else ""
        self.view.refresh()
        self.hud.refresh(session, self.view)
        self._sound_changes()

    def _open_stage(self) -> None:
        if self._shown_stage is not None:
            self._tray.remove_child(self.view)
            self.view.queue_free()
        self._shown_stage = self.session.stage
        self.theme = load_theme(self.session.options.text("theme"))
        self._beach.modulate = self.get_theme_color("tint", "Beach")
        self.view = open_view(self.session, "Board", self._tray)
        self.view.chosen.connect(self._on_chosen)
        self.router.find_widgets()

    def _sound_changes(self) -> None:
        phase = self.session.phase
        cell = self.view.sounding() if phase == Phase.STUDY and not self.session.paused else NO_CHOICE
        if cell != self._heard_cell and cell != NO_CHOICE:
            self._sounds.play_note(cell)
        self._heard_cell = cell
        if phase == self._heard_phase:
            return
        self._heard_phase = phase
        match phase:
            case Phase.SUCCESS:
                self._sounds.play("Right")
            case Phase.FAILURE:
                self._mark_mistake()
            case Phase.RESULT if self.session.reason == outcome.WON:
                self._sounds.play("Won")

    def _mark_mistake(self) -> None:
        self._sounds.play("Wrong")
        self.get_node("Comfort", Comfort).buzz()

    def _pause(self) -> None:
        self.session.pause()
        if self.session.paused:
            self._sounds.hush()
            self._refresh()

    def _on_chosen(self, choice: int) -> None:
        match self.session.choose(choice):
            case Verdict.RIGHT:
                self._sounds.play_note(choice)
            case Verdict.SLIP if self.session.phase == Phase.ANSWER:
                self._mark_mistake()
            case Verdict.NEUTRAL:
                self._sounds.play("Click")

    def _on_pause_pressed(self, choice: int) -> None:
        self._pause()

    def _on_go_pressed(self, choice: int) -> None:
        self._sounds.play("Click")
        self.session.resume()
        self.session.start()
        self._refresh()

    def _on_give_up_pressed(self, choice: int) -> None:
        self.session.give_up()
        self._refresh()

    def _on_system_back(self) -> None:
        self._leaving = self.dialog.visible
        self._pause()

    def _on_system_back_settled(self) -> None:
        if self._leaving and self.dialog.visible:
            self._on_give_up_pressed(NO_CHOICE)

    def _on_back_pressed(self) -> None:
        if self.session.phase == Phase.GATE:
            self._on_give_up_pressed(NO_CHOICE)
        elif self.session.paused:
            self._on_go_pressed(NO_CHOICE)
        else:
            self._pause()
