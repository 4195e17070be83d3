"""Panels and buttons: nine-patches for the theme, and round icon buttons."""

from nyuron.art import icons
from nyuron.art.canvas import Canvas, Pixels, grow, shift, shrink
from nyuron.art.palette import AQUA, CREAM, FOCUS, GOLD, INK, MINT, SAND, SNOW, STONE, WHITE, WOOD, Ramp, mix

ROUND = 56


def _key(size: int, radius: float, ramp: Ramp, state: str) -> Canvas:
    """A chunky key that sinks by two pixels when pressed."""
    c = Canvas(size, size, (0, 0))
    top = 3 if state == "pressed" else 1
    face = c.box(1, top, size - 1, size - 6 + top, radius)
    side = c.box(1, top, size - 1, size - 1, radius) | face
    c.fill(grow(side), ramp.line)
    c.fill(side, ramp.shade)
    c.fill(face, ramp.light)
    c.fill(face & shift(face, 0, 2), mix(ramp.base, ramp.light, 0.45 if state == "hover" else 0))
    return c


def _focus_ring(size: int, radius: float) -> Pixels:
    c = Canvas(size, size, (0, 0))
    ring = c.box(1, 1, size - 1, size - 1, radius)
    c.fill(grow(ring) & ~shrink(ring, 3), INK)
    c.fill(ring & ~shrink(ring, 2), FOCUS)
    return c.pixels


def panel() -> Pixels:
    c = Canvas(48, 48, (0, 0))
    c.fill(c.box(1, 8, 47, 48, 12), INK, 70)
    c.solid(c.box(1, 1, 47, 44, 11), WOOD, 2)
    paper = c.box(7, 7, 41, 37, 6)
    c.fill(grow(paper), WOOD.line)
    c.fill(paper, SAND.light)
    c.fill(paper & shift(paper, 0, 2), CREAM)
    return c.pixels


def _plate(ramp: Ramp, size: int, radius: float) -> Pixels:
    c = Canvas(size, size, (0, 0))
    shape = c.box(1, 1, size - 1, size - 1, radius)
    c.solid(shape, ramp, 2)
    return c.pixels


def _switch(is_on: bool) -> Pixels:
    """The knob's side and its tick say what the colour says."""
    c = Canvas(44, 24)
    c.solid(c.box(-21, -9, 21, 9, 9), MINT if is_on else STONE._replace(line=INK), 1)
    x = 11 if is_on else -11
    c.solid(c.oval(x, 0, 10), SNOW, 2)
    c.fill(c.line([(x - 4, 0), (x - 1, 3), (x + 4, -4)] if is_on else [(x - 3, 0), (x + 3, 0)], 1.2), INK)
    return c.pixels


def pictures() -> dict[str, Pixels]:
    paper = Ramp(INK, SAND.shade, CREAM, WHITE)
    found = {
        "panel": panel(),
        "plate": _plate(paper, 24, 8),
        "badge": _plate(paper, 38, 18),
        "bar": _plate(Ramp(INK, 0x6B5A78, 0x6B5A78, 0x4A3D5E), 12, 4),
        "bar_fill": _plate(MINT, 12, 4),
        "knob": _key(22, 8, GOLD, "normal").pixels,
        "focus": _focus_ring(32, 10),
        "round_focus": _focus_ring(ROUND, ROUND / 2 - 1),
        "switch_on": _switch(True),
        "switch_off": _switch(False),
        "button_disabled": _key(32, 8.5, STONE, "normal").pixels,
    }
    symbols = icons.pictures()
    for state in ("normal", "hover", "pressed"):
        for name, ramp in (("gold", GOLD), ("mint", MINT), ("aqua", AQUA)):
            found[f"button_{name}_{state}"] = _key(32, 8.5, ramp, state).pixels
        for name, ramp in (("play", MINT), ("retry", GOLD), ("home", AQUA), ("gear", AQUA), ("chart", AQUA)):
            key = _key(ROUND - 6, 22, ramp, state)
            key.stamp(symbols[name], 13, 13 if state == "pressed" else 11)
            framed = Canvas(ROUND, ROUND)  # The margin is room for the focus ring.
            framed.stamp(key.pixels, 3, 3)
            found[f"round_{name}_{state}"] = framed.pixels
    return found
