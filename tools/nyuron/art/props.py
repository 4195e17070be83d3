"""Things on the beach, drawn in the coordinates of the 270x480 screen."""

import numpy as np

from nyuron.art.canvas import Canvas, Pixels, grow
from nyuron.art.palette import AQUA, CASTLE, CORAL, GOLD, INK, LEAF, PEARL, ROCK, SAND, WHITE, WOOD, Ramp, mix

SHADOW = mix(SAND.shade, SAND.line, 0.2)


def horizon() -> Pixels:
    """Two far islands, whose feet the sea covers."""
    c = Canvas(330, 48, (30, -48))
    c.solid(c.oval(12, 97, 30, 11) | c.oval(38, 98, 24, 7), Ramp(0x7DBFC4, 0x7DBFC4, 0x8CCBC6, 0xA5DAD0), 3)
    c.solid(c.oval(238, 98, 28, 9), SAND, 2)
    for x, y, foot in ((246, 72, 241), (229, 79, 233)):
        c.solid(c.line([(foot, 90), ((x + foot) / 2 - 1, (y + 90) / 2), (x, y)], 1.1), WOOD, 1)
        leaves = ~c.all
        for dx, dy in ((-10, 3), (10, 4), (-7, -4), (7, -4)):
            leaves |= c.line([(x, y), (x + dx * 0.55, y + dy * 0.5 - 2.5), (x + dx, y + dy)], 1.3)
        c.solid(leaves, LEAF, 1)
    return c.pixels


def boat() -> Pixels:
    c = Canvas(26, 28)
    c.solid(c.polygon([(1, -12), (10, 5), (1, 5)]), PEARL, 1)
    c.solid(c.polygon([(-2, -7), (-2, 5), (-9, 5)]), CORAL, 1)
    c.solid(c.polygon([(-11, 7), (11, 7), (7, 12), (-7, 12)]), WOOD, 1)
    return c.pixels


def _castle(c: Canvas, x: int, y: int) -> None:
    c.fill(c.oval(x + 3, y, 42, 7), SHADOW)
    c.fill(c.box(x - 1, y - 68, x, y - 48), WOOD.line)
    c.solid(c.polygon([(x + 1, y - 68), (x + 15, y - 63), (x + 1, y - 58)]), CORAL, 1)
    for middle, half, top, bottom in ((0, 11, 51, 10), (0, 19, 27, 0), (-24, 8, 36, -1), (24, 8, 36, -1)):
        left, right = x + middle - half, x + middle + half
        wall = c.polygon([(left, y - top), (right, y - top), (right + 2, y - bottom), (left - 2, y - bottom)])
        c.solid(wall & ~((c.y < y - top + 4) & ((c.x - left) % 6 > 4)), CASTLE, 4)
    c.fill(c.box(x - 6, y - 16, x + 6, y + 8, 6) & (c.y < y), CASTLE.line)
    for dx, dy in ((0, 41), (-24, 25), (24, 25)):
        c.fill(c.box(x + dx - 2, y - dy, x + dx + 2, y - dy + 7, 1.6), CASTLE.line)


def _bucket(c: Canvas, x: int, y: int) -> None:
    c.fill(c.oval(x + 3, y, 18, 4), SHADOW)
    c.solid(c.line([(x + 3, y - 22), (x + 10, y - 38)], 1.6) | c.oval(x + 11, y - 40, 4, 3.5), GOLD, 1)
    c.solid(c.polygon([(x - 13, y - 22), (x + 13, y - 22), (x + 10, y + 1), (x - 10, y + 1)]), AQUA, 4)
    c.solid(c.box(x - 15, y - 25, x + 15, y - 20, 2), AQUA, 1)
    c.fill(c.star(x, y - 10, 6, 2.8), WHITE)


def _ball(c: Canvas, x: int, y: int) -> None:
    c.fill(c.oval(x + 3, y + 12, 14, 4), SHADOW)
    ball = c.oval(x, y, 13)
    c.fill(grow(ball), INK)
    angle = np.arctan2(c.y - y + 5, c.x - x + 4) + np.hypot(c.x - x + 4, c.y - y + 5) / 30
    for index, ramp in enumerate((CORAL, PEARL, AQUA, PEARL, GOLD, PEARL)):
        wedge = ball & (np.floor(angle * 3 / np.pi) % 6 == index)
        c.fill(wedge, ramp.shade)
        c.fill(wedge & c.oval(x - 2, y - 3, 13), ramp.base)
    c.fill(c.oval(x - 4, y - 5, 2.5), WHITE)


def _starfish(c: Canvas, x: int, y: int) -> None:
    c.solid(grow(c.star(x, y, 11, 4.5, turn=0.25)), CORAL, 2)
    c.fill(c.box(x - 3, y - 2, x - 2, y) | c.box(x + 2, y - 2, x + 3, y), CORAL.line)
    c.fill(c.box(x - 1, y + 1, x + 1, y + 2), CORAL.line)


def _scallop(c: Canvas, x: int, y: int) -> None:
    fan = (c.oval(x, y, 7.5, 6.5) & (c.y < y + 6 - 0.7 * abs(c.x - x))) | c.box(x - 3, y + 3, x + 3, y + 7)
    c.solid(fan, PEARL, 1)
    for dx in (-4, 0.5, 4):
        c.fill(c.line([(x + dx / 4, y + 4), (x + dx, y - 4)], 0.55) & fan, 0xE3A5B0)


def _grass(c: Canvas, x: int, y: int) -> None:
    c.fill(c.oval(x + 1, y, 11, 3), SHADOW)
    for dx, height in ((-11, 12), (11, 13), (-5, 19), (6, 21), (0, 15)):
        c.solid(c.polygon([(x + dx / 3 - 2.5, y), (x + dx, y - height), (x + dx / 3 + 2.5, y)]), LEAF, 1)


def _pebbles(c: Canvas, x: int, y: int) -> None:
    c.solid(c.oval(x, y, 4.5, 3), ROCK, 1)
    c.solid(c.oval(x + 7, y + 3, 2.5, 2), ROCK, 1)


def toys() -> Pixels:
    """Everything that lies on the sand, from (-135, 160) to (405, 600)."""
    c = Canvas(540, 440, (135, -160))
    _castle(c, 54, 456)
    _bucket(c, 226, 446)
    for draw, spots in (
        (_ball, ((186, 450), (-60, 300))),
        (_starfish, ((128, 440), (330, 250), (60, 530), (-40, 420))),
        (_scallop, ((148, 466), (18, 366), (132, 166), (300, 400), (200, 520), (-28, 200))),
        (_grass, ((258, 404), (8, 474), (-90, 370), (350, 450), (250, 560))),
        (_pebbles, ((104, 468), (244, 470), (128, 340), (140, 560), (320, 330), (-100, 230))),
    ):
        for x, y in spots:
            draw(c, x, y)
    return c.pixels
