"""24x24 icons, outlined so that they read on any background."""

import numpy as np

from nyuron.art.canvas import Canvas, Mask, Pixels, mirrored
from nyuron.art.palette import AQUA, CORAL, GOLD, INK, LEAF, SAND, SNOW, WHITE, WOOD, Ramp

SIZE = 24


def _white_shapes(c: Canvas) -> dict[str, Mask]:
    ring = c.oval(0, 1, 9.5) & ~c.oval(0, 1, 5.8)
    speaker = c.box(-10, -3, -5, 3) | c.polygon([(-7, -2), (0, -9), (0, 9), (-7, 2)])
    waves = (c.oval(0, 0, 5) & ~c.oval(0, 0, 3)) | (c.oval(0, 0, 10) & ~c.oval(0, 0, 8))
    teeth = np.cos(8 * np.arctan2(c.y, c.x)) > 0
    hook = [(-4.5, -5), (-2, -8), (2, -8), (4.5, -5), (3.5, -2), (0, 0.5), (0, 2)]
    return {
        "play": c.polygon([(-6, -10), (10, 0), (-6, 10)]),
        "pause": mirrored(c.box(2, -8, 7, 8, 1)),
        "retry": (ring & ~c.box(0, -12, 12, 1)) | c.polygon([(-1, -12), (7, -6), (-1, 0)]),
        "home": (c.polygon([(0, -11), (11, 0), (-11, 0)]) | c.box(-7, 0, 7, 9)) & ~c.box(-2, 2, 2, 9),
        "back": c.polygon([(-10, 0), (0, -10), (0, 10)]) | c.box(0, -3, 9, 3),
        "close": mirrored(c.line([(-6, -6), (6, 6)], 2.4)),
        "check": c.line([(-7, 1), (-2, 6), (7, -6)], 2.5),
        "plus": c.box(-8, -2, 8, 2) | c.box(-2, -8, 2, 8),
        "minus": c.box(-8, -2, 8, 2),
        "sound": speaker | (waves & (c.x > abs(c.y))),
        "mute": speaker | c.line([(4, -3), (9, 3)], 1.1) | c.line([(4, 3), (9, -3)], 1.1),
        "gear": (c.oval(0, 0, 7.4) | (c.oval(0, 0, 10.3) & teeth)) & ~c.oval(0, 0, 3.4),
        "question": c.line(hook, 2) | c.oval(0, 8, 2.2),
        "hand": c.box(-4, -11, 0, 4, 2) | c.box(-4, -3, 9, 10, 3.5) | c.line([(-8, 1), (-3, 7)], 2.1),
        "eye": c.oval(0, 5.5, 12.5) & c.oval(0, -5.5, 12.5),
        "clock": c.oval(0, 0, 10),
        "next": c.line([(-3, -7), (4, 0), (-3, 7)], 2.5),
        "previous": c.line([(3, -7), (-4, 0), (3, 7)], 2.5),
        "chart": c.box(-10, 2, -5, 10) | c.box(-3, -4, 3, 10) | c.box(5, -10, 10, 10),
        "vibration": c.box(-5, -10, 5, 10, 2) | mirrored(c.line([(8, -6), (10, -2), (8, 2), (10, 6)], 1)),
        "calm": c.oval(0, 0, 10) & ~c.oval(6, -4, 8),
    }


def _colored_shapes(c: Canvas) -> dict[str, tuple[Mask, Ramp]]:
    cup = (c.oval(0, -7, 7, 11) & (c.y > -10)) | c.box(-2, 0, 2, 8) | c.box(-6, 7, 6, 10)
    handles = mirrored(c.oval(7, -4, 4) & ~c.oval(7.5, -4, 2))
    return {
        "star": (c.star(0, 1, 12, 5.8), GOLD),
        "coin": (c.oval(0, 0, 9), GOLD),
        "trophy": (cup | handles, GOLD),
        "trophy_bronze": (cup | handles, WOOD._replace(line=INK)),
        "trophy_silver": (cup | handles, Ramp(INK, 0x8E98B5, 0xCDD6EE, WHITE)),
        "trophy_diamond": (c.polygon([(-6, -9), (6, -9), (11, -3), (0, 11), (-11, -3)]), AQUA),
        "trophy_locked": (cup | handles, Ramp(SAND.line, 0xFFF6DF, 0xFFF6DF, 0xFFF6DF)),
        "turtle": (
            c.oval(7, 0, 4, 3.5) | c.box(-8, 2, -4, 8, 1) | c.box(0, 2, 4, 8, 1),
            LEAF._replace(line=INK),
        ),
        "heart": (c.heart(0, 0, 10), CORAL._replace(line=INK)),
    }


def _add_details(c: Canvas, name: str) -> None:
    if name == "eye":
        c.fill(c.oval(0, 0, 5.2), AQUA.shade)
        c.fill(c.oval(0, 0, 3.2), INK)
        c.fill(c.box(-3, -3, -1, -1), WHITE)
    elif name == "clock":
        c.fill(c.line([(0, -6), (0, 0), (4, 3)], 1), INK)
    elif name == "hand":
        c.fill((c.box(0, -3, 1, 2) | c.box(3, -3, 4, 2) | c.box(6, -3, 7, 2)), INK)
    elif name == "vibration":
        c.fill(c.box(-3, -7, 3, 5), AQUA.shade)
    elif name == "turtle":
        c.solid(c.oval(-2.5, 3, 8, 10) & (c.y < 4), WOOD._replace(line=INK), 1)
        c.fill(c.box(8, -2, 9, 0), INK)
    elif name == "trophy_diamond":
        c.fill(c.box(-9, -3, 9, -2) | mirrored(c.line([(3, -8), (4, -3), (0, 8)], 0.5)), WHITE)
    elif name == "coin":
        c.fill(c.star(0, 0, 6.5, 3), GOLD.shade)


def pictures() -> dict[str, Pixels]:
    grid = Canvas(SIZE, SIZE)
    shapes = {name: (mask, SNOW) for name, mask in _white_shapes(grid).items()} | _colored_shapes(grid)
    icons = {}
    for name, (mask, ramp) in shapes.items():
        c = Canvas(SIZE, SIZE)
        c.solid(mask, ramp, 1 if ramp is SNOW else 2)
        _add_details(c, name)
        icons[name] = c.pixels
    return icons
