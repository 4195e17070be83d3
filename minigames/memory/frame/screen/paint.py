"""Pixel-art pieces that widgets are drawn from. Call these only from `_draw`."""

from godot import HORIZONTAL_ALIGNMENT_CENTER, Color, Control, Rect2, Texture2D, Vector2
from minigames.memory.frame.screen.palette import Tone

FONT_SIZE = 16
CAPITAL_HEIGHT = 9.0


def rounded(canvas: Control, area: Rect2, color: Color) -> None:
    canvas.draw_rect(area.grow_individual(-2.0, 0.0, -2.0, 0.0), color)
    canvas.draw_rect(area.grow(-1.0), color)
    canvas.draw_rect(area.grow_individual(0.0, -2.0, 0.0, -2.0), color)


def slab(canvas: Control, area: Rect2, tone: Tone, depth: float) -> None:
    """An outlined block whose underside shows `depth` pixels."""
    inside = area.grow(-1.0)
    rounded(canvas, area, tone.line)
    rounded(canvas, inside, tone.shade)
    rounded(canvas, inside.grow_individual(0.0, 0.0, 0.0, -depth), tone.base)
    canvas.draw_rect(Rect2(inside.position.x + 2.0, inside.position.y, inside.size.x - 4.0, 1.0), tone.light)


def sprite(canvas: Control, strip: Texture2D, index: int, centre: Vector2, zoom: int, tint: Color) -> None:
    """One square cell of a strip of them."""
    side = float(strip.get_height())
    extent = Vector2(side, side) * float(zoom)
    target = Rect2((centre - extent / 2.0).floor(), extent)
    canvas.draw_texture_rect_region(strip, target, Rect2(side * index, 0.0, side, side), tint)


def write(canvas: Control, text: str, area: Rect2, zoom: int, color: Color) -> None:
    """One centred line, at the largest size up to `zoom` that fits."""
    font = canvas.get_theme_default_font()
    size = FONT_SIZE * zoom
    while (
        size > FONT_SIZE
        and font.get_string_size(text, HORIZONTAL_ALIGNMENT_CENTER, -1.0, size).x > area.size.x
    ):
        size -= FONT_SIZE
    baseline = area.get_center().y + CAPITAL_HEIGHT * size / FONT_SIZE / 2.0
    start = Vector2(area.position.x, baseline).floor()
    canvas.draw_string(font, start, text, HORIZONTAL_ALIGNMENT_CENTER, area.size.x, size, color)


def focus_ring(canvas: Control, area: Rect2, color: Color) -> None:
    """Dark, coloured and white bands, so that it shows on any tile and in greyscale."""
    canvas.draw_rect(area.grow(-2.0), Color(0.0, 0.0, 0.0), False, 6.0)
    canvas.draw_rect(area.grow(-1.0), Color(1.0, 1.0, 1.0), False, 2.0)
    canvas.draw_rect(area.grow(-3.0), color, False, 2.0)
