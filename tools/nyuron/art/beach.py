"""The beach in layers. Sky, clouds, sea and sand repeat sideways, so any screen is filled."""

import numpy as np

from nyuron.art import props
from nyuron.art.canvas import Canvas, Pixels, shift
from nyuron.art.palette import SAND, WHITE, mix

TILE = 270
SEA_FRAMES = 12
SEA_HEIGHT = 68
SEA_TILES = 5  # An animated sprite cannot repeat by itself.
SKY_TOP = 0x58B8F0


def _bands(c: Canvas, edges: list[tuple[float, int]], ripple: float = 0, phase: float = 0) -> None:
    for index, (top, color) in enumerate(edges):
        edge = top + (ripple * np.sin(c.x * 2 * np.pi * 5 / TILE + index * 2 + phase) if index else 0)
        c.fill((c.y >= edge) | ((c.y >= edge - 2) & c.checker), color)


def sky() -> Pixels:
    c = Canvas(TILE, 96, (0, 0))
    _bands(c, [(top, mix(SKY_TOP, 0xDDF6FA, i / 5)) for i, top in enumerate((0, 18, 38, 56, 71, 84))])
    return c.pixels


def clouds() -> Pixels:
    c = Canvas(2 * TILE, 200, (0, 0))
    spots = ((40, 176, 0.7), (172, 142, 1), (300, 168, 0.8), (450, 148, 1.1), (80, 84, 1.2), (235, 60, 0.9))
    for x, y, size in (*spots, (380, 92, 0.8), (490, 36, 1)):
        cloud = c.box(x - 27 * size, y - 6 * size, x + 27 * size, y + 4 * size, 5 * size)
        for dx, dy, radius in ((-13, -6, 8), (0, -9, 12), (14, -5, 8)):
            cloud |= c.oval(x + dx * size, y + dy * size, radius * size)
        c.fill(cloud, WHITE)
        c.fill(cloud & ~shift(cloud, -1, -3), 0xD3E9FA)
    for x, y in ((112, 160), (124, 154), (370, 140), (160, 96)):
        c.fill(
            c.line([(x - 4, y - 1), (x - 2, y - 2), (x, y), (x + 2, y - 2), (x + 4, y - 1)], 0.6), 0x3E6C9E
        )
    return c.pixels


def _sea_frame(phase: float) -> Pixels:
    c = Canvas(TILE, SEA_HEIGHT, (0, 0))
    angle = c.x * 2 * np.pi / TILE
    coast = 50 + 3 * np.sin(2 * angle + 1) + 1.5 * np.sin(5 * angle)
    shore = coast + 4 * np.sin(phase) + np.sin(3 * angle + phase)
    _bands(c, [(0, 0x1F86CF), (8, 0x27A0DB), (19, 0x35BDDD), (31, 0x66D9DA)], 1.2, phase)
    c.fill(c.y > shore - 10, 0xA2EBDD)
    c.fill((abs(c.y - shore + 11 + 1.5 * np.sin(9 * angle)) < 0.7) & (np.sin(7 * angle + 1) > -0.4), 0xEAFDF8)
    c.fill(c.y > shore - 3.5 + np.sin(14 * angle), WHITE)
    dry = c.y > shore + 2.2 * abs(np.sin(9 * angle))
    c.fill(dry, 0, 0)
    c.fill(dry & (c.y < coast + 10) & ((c.y < coast + 8) | c.checker), 0xD9B177)
    c.fill(dry & shift(~dry, 0, 1), 0xC39B68)
    random = np.random.default_rng(3)
    for x, y, offset in random.uniform((8, 3, 0), (TILE - 8, 30, 2 * np.pi), (30, 3)):
        half = (1.5 + y / 10) * np.sin(phase + offset)
        if half > 0.5:
            c.fill(c.box(x - half, int(y), x + half, int(y) + 1), 0xDDF7FF)
    return np.tile(c.pixels, (1, SEA_TILES, 1))


def sea() -> Pixels:
    """The frames, one below another."""
    return np.vstack([_sea_frame(2 * np.pi * frame / SEA_FRAMES) for frame in range(SEA_FRAMES)])


def sand() -> Pixels:
    c = Canvas(TILE, TILE, (0, 0))
    c.fill(c.all, SAND.base)
    random = np.random.default_rng(7)
    for row in range(9):
        for column in range(3):
            x, y = random.uniform((22, 6), (68, 24)) + np.array([column * 90, row * 30])
            ripple = (abs(c.y - y - 1.5 * np.sin((c.x - x) / 4.5)) < 0.55) & (abs(c.x - x) < 8 + x % 10)
            c.fill(shift(ripple, 0, -1), SAND.light)
            c.fill(ripple, SAND.shade)
    grains = random.random(c.all.shape)
    c.fill(grains < 0.006, SAND.shade)
    c.fill(grains > 0.994, 0xFFF1CC)
    return c.pixels


def pictures() -> dict[str, Pixels]:
    return {
        "sky": sky(),
        "clouds": clouds(),
        "sea": sea(),
        "sand": sand(),
        "horizon": props.horizon(),
        "boat": props.boat(),
        "toys": props.toys(),
    }
