"""The application's icons: the red crab, waving from the shore."""

import numpy as np

from nyuron.art.canvas import Canvas, Pixels, enlarged
from nyuron.art.crabs import TALK, draw_crab
from nyuron.art.palette import RED, SAND, WHITE


def _shore(size: int) -> Canvas:
    c = Canvas(size, size)
    c.fill(c.all, 0x8AD4F5)
    c.fill(np.cos(12 * np.arctan2(c.y - 8, c.x)) > 0, 0xA9E2F8)
    c.fill(c.y > 2, 0x27A0DB)
    c.fill(c.y > 9, 0x66D9DA)
    c.fill(c.y > 16 + 1.5 * np.sin(c.x / 5), WHITE)
    c.fill(c.y > 19 + 1.5 * np.sin(c.x / 5), SAND.base)
    c.fill(c.oval(0, 30, 36, 7), SAND.shade)
    return c


def _with_crab(c: Canvas) -> Pixels:
    draw_crab(c, "red", TALK[0])
    return c.pixels


def _silhouette(crab: Pixels) -> Pixels:
    """Android tints this layer, so the dark lines are cut out of it."""
    brightness = crab[..., :3].sum(axis=2)
    line = sum(RED.line.to_bytes(3))
    shape = np.full_like(crab, 255)
    shape[..., 3] = np.where((brightness > line + 50) & (crab[..., 3] > 0), 255, 0)
    return shape


def pictures() -> dict[str, Pixels]:
    # A launcher may crop an adaptive icon to a circle of 61% of its width. The claws must be inside that.
    foreground = _with_crab(Canvas(216, 216))
    return {
        "icon": enlarged(_with_crab(_shore(96)), 3),
        "android_192": enlarged(_with_crab(_shore(96)), 2),
        "android_foreground_432": enlarged(foreground, 2),
        "android_background_432": enlarged(_shore(216).pixels, 2),
        "android_monochrome_432": enlarged(_silhouette(foreground), 2),
        "ios_1024": enlarged(_with_crab(_shore(104)), 10)[8:-8, 8:-8, :3],
        "splash": enlarged(_with_crab(Canvas(200, 200)), 4),
    }
