"""The memory games' 32 shapes, and the colours' small marks. They are white, to be tinted in the game."""

import numpy as np

from nyuron.art.canvas import Canvas, Mask, Pixels, mirrored
from nyuron.art.palette import INK, WHITE, Ramp

SIZE = 24
MARK_SIZE = 11
TINTABLE = Ramp(INK, 0xC4C4D0, WHITE, WHITE)


def _marks(c: Canvas, r: float) -> list[Mask]:
    return [
        c.heart(0, 0, r * 0.97),
        c.oval(0, 0, r * 0.97) & ~c.oval(0, 0, r * 0.45),
        c.star(0, r * 0.1, r * 1.18, r * 0.55),
        c.polygon([(0, -r * 1.05), (r * 1.05, r * 0.85), (-r * 1.05, r * 0.85)]),
        c.polygon([(0, -r * 1.1), (r * 0.85, 0), (0, r * 1.1), (-r * 0.85, 0)]),
    ]


def _things(c: Canvas) -> dict[str, Mask]:
    """In the order of `minigames/memory/frame/symbols.py`."""
    fish = c.oval(2.5, 0, 8, 6) | c.polygon([(-3, 0), (-11, -7), (-11, 7)])
    fan = (c.oval(0, 1, 10.5) & (c.y < 8 - abs(c.x) * 0.7)) | c.box(-5, 6, 5, 10)
    ribs = mirrored(c.line([(1, 4), (4.5, -6)], 0.55))
    claw = (c.oval(7.6, -5.5, 3.4, 4.2) & ~c.box(7, -11, 8, -6)) | c.line([(8, -2), (6, 2)], 1)
    legs = c.line([(6, 4), (10, 5)], 0.8) | c.line([(5, 6), (8, 9.5)], 0.8)
    crab = c.oval(0, 3.5, 8, 4.6) | mirrored(claw | legs | c.box(1, -4, 3, 1))
    flukes = c.oval(0, 1, 10.4) & ~c.oval(0, -1, 8.6) & (c.y > 1)
    anchor = flukes | c.box(-1.5, -6, 1.5, 9) | c.box(-6, -4, 6, -2) | c.oval(0, -8, 3)
    hull = c.polygon([(-11, 4), (11, 4), (7, 10), (-7, 10)])
    sails = c.polygon([(0, -11), (9, 2), (0, 2)]) | c.polygon([(-1, -7), (-1, 2), (-8, 2)])
    cloud = c.oval(-6, 2.5, 4.8) | c.oval(0, -2, 6) | c.oval(6, 2.5, 4.8) | c.box(-6, 2, 6, 7)
    petals = [c.oval(6.4 * np.sin(a), 0.5 - 6.4 * np.cos(a), 3.9) for a in np.arange(5) * 2 * np.pi / 5]
    house = c.polygon([(0, -11), (11, 0), (-11, 0)]) | c.box(-8, 0, 8, 10) | c.box(5, -9, 8, -2)
    key = c.oval(-5.5, 0, 5.4) | c.box(-1, -2, 11, 1) | c.box(8, 0, 11, 6) | c.box(3, 0, 6, 5)
    bell = c.box(-6, -9, 6, 6, 6) | c.polygon([(-6, -1), (6, -1), (10, 7), (-10, 7)]) | c.oval(0, 8, 2.6)
    glass = c.polygon([(-8, -9), (8, -9), (1, 0), (8, 9), (-8, 9), (-1, 0)])
    handle = c.line([(0, 0), (0, 8), (-2, 9.5), (-4, 8)], 1.2)
    apple = mirrored(c.oval(3, 3, 6, 7.4)) | c.line([(0, -3), (0, -7)], 1) | c.oval(4, -8, 3.6, 2)
    stems = c.box(-3, -9, -1, 7) | c.box(8, -9, 10, 5) | c.box(-3, -10, 10, -5)
    pine = c.polygon([(0, -11), (7, -2), (4, -2), (10, 6), (-10, 6), (-4, -2), (-7, -2)])
    arms = mirrored(c.line([(6, 0), (5, 5), (7, 9.5)], 1.1)) | c.line([(0, 0), (0, 9.5)], 1.1)
    wings = mirrored(c.oval(6, -4.5, 4.8, 5.2) | c.oval(5, 5, 3.8, 4.4))
    return {
        "square": c.box(-8, -8, 8, 8),
        "cross": c.box(-10, -3, 10, 3) | c.box(-3, -10, 3, 10),
        "moon": c.oval(0, 0, 10) & ~c.oval(6, -3, 8),
        "drop": c.oval(0, 3.5, 7) | c.polygon([(0, -12), (6, 0), (-6, 0)]),
        "fish": fish & ~c.box(5, -3, 7, -1),
        "shell": fan & ~ribs,
        "crab": crab & ~c.box(-2, 4, 2, 5),
        "anchor": anchor & ~c.oval(0, -8, 1),
        "boat": hull | sails,
        "sun": c.oval(0, 0, 6.5) | c.star(0, 0, 12, 5.5, 8),
        "cloud": cloud,
        "lightning": c.polygon([(-2, -11), (7, -11), (2, -3), (8, -3), (-5, 12), (-2, 2), (-8, 2)]),
        "flower": (np.any(petals, axis=0) | c.oval(0, 0.5, 5)) & ~c.oval(0, 0.5, 2.2),
        "house": house & ~c.box(-2, 3, 2, 10),
        "key": key & ~c.oval(-6, 0, 2),
        "bell": bell,
        "crown": c.polygon([(-11, -8), (-5, -1), (0, -10), (5, -1), (11, -8), (8, 8), (-8, 8)]),
        "arrow": c.polygon([(11, 0), (0, -10), (0, 10)]) | c.box(-10, -3, 1, 3),
        "hourglass": glass | c.box(-8, -10, 8, -7) | c.box(-8, 7, 8, 10) | c.box(-2, -2, 2, 2),
        "parasol": (c.oval(0, 0, 10.6) & (c.y < 0)) | handle,
        "apple": apple,
        "note": stems | c.oval(-5.5, 7, 4.4, 3.4) | c.oval(5.5, 5, 4.4, 3.4),
        "flag": c.box(-9, -10, -6, 11) | c.polygon([(-7, -10), (11, -10), (6, -4), (11, 2), (-7, 2)]),
        "pine": pine | c.box(-2, 6, 2, 11),
        "jellyfish": (c.oval(0, -2, 9, 8.5) & (c.y < 1) & ~mirrored(c.box(2, -5, 4, -3))) | arms,
        "butterfly": wings | c.box(-1, -5, 1, 7),
        "ice cream": (c.oval(0, -4, 7, 6.6) & (c.y < -1)) | c.polygon([(-6, 0), (6, 0), (0, 12)]),
    }


def _strip(masks: list[Mask], size: int, depth: int) -> Pixels:
    cells = []
    for mask in masks:
        cell = Canvas(size, size)
        cell.solid(mask, TINTABLE, depth)
        cells.append(cell.pixels)
    return np.hstack(cells)


def pictures() -> dict[str, Pixels]:
    large = Canvas(SIZE, SIZE)
    small = Canvas(MARK_SIZE, MARK_SIZE)
    return {
        "shapes": _strip(_marks(large, 10) + list(_things(large).values()), SIZE, 1),
        "marks": _strip(_marks(small, 4.4), MARK_SIZE, 0),
    }
