"""The outlined blocks of the memory games' three themes, which cut their style boxes from these sheets.

A sheet has a column for each tone of `SEASIDE`, in order. Its rows are a tile, a hovered tile and a plate.
"""

import numpy as np

from nyuron.art.canvas import Canvas, Mask, Pixels
from nyuron.art.palette import INK, WHITE, Ramp

CELL = 16
PLANK = 44
BLACK = 0x000000
NIGHT = 0x0B0A1C
BLUE = Ramp(0x14224F, 0x0B4F92, 0x1670B0, 0x3FA5E0)
SEASIDE = {
    "paper": Ramp(0x4E2C26, 0xE2B877, 0xFFF6DF, WHITE),
    "tray": Ramp(0x4E2C26, 0x96582F, 0xBE7C40, 0xE0A660),
    "water": Ramp(0x4E2C26, 0x2F93C9, 0x6CCBF2, 0xC3EEFF),
    "face": Ramp(INK, 0xE8C3A6, 0xFFF6DF, WHITE),
    "plain": BLUE,
    "hole": Ramp(0x96582F, 0x96582F, 0xA26433, 0xA26433),
    "lit": Ramp(INK, 0xFFC93C, 0xFFEE9A, WHITE),
    "right": Ramp(INK, 0x2AA46E, 0x8CE8AE, 0xD2FBDC),
    "wrong": Ramp(0x57141F, 0x7D1A22, 0xB92D2D, 0xE8604F),
    "button": Ramp(INK, 0xE08E1B, 0xFFC93C, 0xFFEE9A),
    "go": Ramp(INK, 0x2AA46E, 0x62DB94, 0xB9F7C8),
    "red": Ramp(0x57141F, 0xAB2A1C, 0xE04A1E, 0xFA8250),
    "blue": Ramp(0x14224F, 0x0B4F92, 0x0072B2, 0x3FA5E0),
    "yellow": Ramp(0x64400F, 0xD9AE26, 0xF0E442, 0xFFF9A0),
    "green": Ramp(0x0B3A3C, 0x047562, 0x009E73, 0x46CF94),
    "purple": Ramp(0x3A1A55, 0x8446B0, 0xB06FDC, 0xD5A6F5),
}
DARK = SEASIDE | {
    "paper": Ramp(NIGHT, 0x1D1B3A, 0x2D2B55, 0x45437A),
    "tray": Ramp(NIGHT, 0x14122B, 0x1D1B3A, 0x2D2B55),
    "water": Ramp(NIGHT, 0x0D1A36, 0x12264A, 0x1D3C6E),
    "face": Ramp(NIGHT, 0xA5A0C8, 0xDEDAF2, 0xF1EEFF),
    "plain": Ramp(NIGHT, 0x2F3468, 0x454C8F, 0x626BB8),
    "hole": Ramp(0x14122B, 0x14122B, 0x14122B, 0x14122B),
}
HIGH_CONTRAST = (
    SEASIDE
    | dict.fromkeys(["paper", "water", "plain"], Ramp(WHITE, WHITE, BLACK, BLACK))
    | dict.fromkeys(["lit", "button"], Ramp(WHITE, 0xFFFF00, 0xFFFF00, 0xFFFF00))
    | dict.fromkeys(["right", "go"], Ramp(WHITE, 0x5CFF9D, 0x5CFF9D, 0x5CFF9D))
    | {
        "tray": Ramp(BLACK, BLACK, BLACK, BLACK),
        "hole": Ramp(0x555555, BLACK, BLACK, BLACK),
        "face": Ramp(WHITE, WHITE, WHITE, WHITE),
        "wrong": Ramp(WHITE, 0xA80000, 0xA80000, 0xA80000),
    }
)
THEMES = {
    "seaside": (SEASIDE, 0xFF5FB0),
    "dark": (DARK, 0xFF5FB0),
    "high_contrast": (HIGH_CONTRAST, 0x00FFFF),
}


def _inset(c: Canvas, by: int, underside: int = 0, radius: int = 0) -> Mask:
    height, width = c.all.shape
    return c.box(by, by, width - by, height - by - underside, radius)


def _slab(ramp: Ramp, width: int = CELL, height: int = CELL, gap: int = 0, depth: int = 2) -> Canvas:
    c = Canvas(width, height, (0, 0))
    c.fill(_inset(c, gap, radius=3), ramp.line)
    c.fill(_inset(c, gap + 1, radius=3), ramp.shade)
    face = _inset(c, gap + 1, depth, 3)
    c.fill(face, ramp.base)
    c.fill(face & (c.y < gap + 2), ramp.light)
    return c


def _states(ramp: Ramp) -> Pixels:
    tile, hovered = _slab(ramp, gap=1, depth=3), _slab(ramp, gap=1, depth=3)
    # An edge, because a wash over the face would cost its text contrast.
    hovered.fill(_inset(hovered, 2, 3, 3) & ~_inset(hovered, 4, 3), ramp.light)
    return np.vstack([tile.pixels, hovered.pixels, _slab(ramp).pixels])


def _planks(ramp: Ramp) -> Pixels:
    """Its middle repeats downwards."""
    c = _slab(ramp, height=PLANK + 10)
    c.fill(c.box(1, PLANK + 3, CELL - 1, PLANK + 4), ramp.shade)
    c.fill(c.box(1, PLANK + 4, CELL - 1, PLANK + 5), ramp.light)
    return c.pixels


def _focus_ring(color: int, width: int = CELL, height: int = CELL) -> Canvas:
    """White, coloured and dark bands, so that it shows on any tile and in greyscale."""
    c = Canvas(width, height, (0, 0))
    for start, end, band in ((0, 2, WHITE), (2, 4, color), (4, 5, BLACK)):
        c.fill(_inset(c, start) & ~_inset(c, end), band)
    return c


def _knobs(ramps: dict[str, Ramp], focus: int) -> Pixels:
    """A slider's knob, the same with the focus, and the pin that marks its target."""
    knob, focused, pin = (Canvas(20, 36) for _ in range(3))
    for c in (knob, focused):
        c.stamp(_slab(ramps["button"], 12, 28).pixels, 4, 4)
    focused.stamp(_focus_ring(focus, 20, 36).pixels, 0, 0)
    pin.stamp(_slab(ramps["go"], 6, 34, depth=1).pixels, 7, 1)
    return np.hstack([knob.pixels, focused.pixels, pin.pixels])


def _waves() -> Pixels:
    """The back of a card. It is white, to be tinted."""
    c = Canvas(16, 12, (0, 0))
    c.fill(np.floor(c.y) % 5 == np.floor(c.x / 4) % 2, WHITE)
    return c.pixels


def pictures() -> dict[str, Pixels]:
    found = {"waves": _waves()}
    for name, (ramps, focus) in THEMES.items():
        found[f"{name}_slabs"] = np.hstack([_states(ramp) for ramp in ramps.values()])
        found[f"{name}_planks"] = _planks(ramps["tray"])
        found[f"{name}_knobs"] = _knobs(ramps, focus)
        found[f"{name}_focus"] = _focus_ring(focus).pixels
    return found
