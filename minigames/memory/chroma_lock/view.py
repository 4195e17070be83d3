"""Two swatches, three sliders whose tracks show where they lead, and a button."""

from godot import Color, ColorRect, Rect2, exposed
from minigames.memory.chroma_lock.color_science import Rgb, hsl_to_rgb
from minigames.memory.chroma_lock.rules import CONFIRM, ChromaRules
from minigames.memory.frame import texts
from minigames.memory.frame.screen.game_view import GameView
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.widget import widgets_under
from minigames.memory.frame.session import Phase
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text

HUE = Text("Tono")
SATURATION = Text("Intensidad")
LIGHTNESS = Text("Luz")
TARGET = Text("Modelo")
YOURS = Text("El tuyo")
MISSED = Text("Diferencia {n}; vale hasta {total}")
SHADES = 40
COVERED = Color(0.47, 0.47, 0.47)
WHOLE_BOARD = Rect2(10.0, 10.0, 244.0, 242.0)
LEFT_HALF = Rect2(10.0, 22.0, 122.0, 50.0)
RIGHT_HALF = Rect2(132.0, 22.0, 122.0, 50.0)
BOTH_HALVES = Rect2(10.0, 8.0, 244.0, 64.0)


@exposed
class ChromaView(GameView[ChromaRules]):
    def build(self) -> None:
        self.target = self.get_node("Target", ColorRect)
        self.attempt = self.get_node("Attempt", ColorRect)
        self.hue = self.find_slider("Hue", 0, say(HUE), CONFIRM)
        self.saturation = self.find_slider("Saturation", 1, say(SATURATION), CONFIRM)
        self.lightness = self.find_slider("Lightness", 2, say(LIGHTNESS), CONFIRM)
        self.hue.paint_track([_color(hsl_to_rgb(360 * step // SHADES, 90, 55)) for step in range(SHADES)])
        self.get_node("Confirm", Tile).present(Look.GO, say(texts.CONFIRM))
        self.get_node("TargetName", Plate).present(say(TARGET))
        self.get_node("AttemptName", Plate).present(say(YOURS))
        self._shown: tuple[Phase, int, int, int] | None = None

    def prompt(self) -> str | None:
        if not self.is_in(Phase.FAILURE) or self.session.was_late:
            return None
        return say_count(MISSED, int(self.rules.error()) + 1, int(self.rules.tolerance))

    def refresh(self) -> None:
        rules = self.rules
        state = (self.session.phase, rules.hue.value, rules.saturation.value, rules.lightness.value)
        if state == self._shown:
            return
        self._shown = state
        is_mixing = self.is_in(Phase.ANSWER) or self.is_judged()
        for widget in widgets_under(self):
            widget.visible = is_mixing
        for name in ("TargetName", "AttemptName"):
            self.get_node(name, Plate).visible = self.is_judged()
        self.target.visible = not self.is_in(Phase.ANSWER)
        self.attempt.visible = is_mixing
        is_revealed = self.is_in(Phase.STUDY) or self.is_judged()
        _place(self.target, LEFT_HALF if is_mixing else WHOLE_BOARD)
        _place(self.attempt, RIGHT_HALF if self.is_judged() else BOTH_HALVES)
        self.target.color = _color(rules.target()) if is_revealed else COVERED
        self.attempt.color = _color(rules.attempt())
        self._show_sliders()

    def _show_sliders(self) -> None:
        hue = self.rules.hue.value
        saturation = self.rules.saturation.value
        percents = [100 * step // (SHADES - 1) for step in range(SHADES)]
        self.saturation.paint_track([_color(hsl_to_rgb(hue, percent, 50)) for percent in percents])
        self.lightness.paint_track([_color(hsl_to_rgb(hue, saturation, percent)) for percent in percents])
        for slider in [self.hue, self.saturation, self.lightness]:
            slider.present(self.is_judged())


def _color(rgb: Rgb) -> Color:
    return Color(rgb.red, rgb.green, rgb.blue)


def _place(swatch: ColorRect, area: Rect2) -> None:
    swatch.position = area.position
    swatch.size = area.size
