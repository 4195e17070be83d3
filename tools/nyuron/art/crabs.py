"""The four crabs. Each has its own shell mark, so that colour is never the only clue."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nyuron.art.canvas import Canvas, Mask, Pixels, grow, mirrored, shift
from nyuron.art.palette import BLUE, BLUSH, CREAM, GREEN, INK, RED, ROCK, SAND, WHITE, YELLOW, Ramp, mix

FRAME = 104


class Pose(NamedTuple):
    bob: int = 0
    claw_lift: int = 0
    claw_gap: float = 3
    blink: bool = False
    singing: bool = False


IDLE = (Pose(), Pose(1, 0, 2), Pose(1, -1, 1), Pose(blink=True))
TALK = (Pose(-2, 9, 7, singing=True), Pose(-3, 11, 5, singing=True))

SHELLS: dict[str, tuple[Ramp, int, Callable[[Canvas, float], Mask]]] = {
    "red": (RED, CREAM, lambda c, y: c.heart(0, y, 6.5)),
    "blue": (BLUE, CREAM, lambda c, y: c.oval(0, y, 6.2) & ~c.oval(0, y, 2.8)),
    "green": (GREEN, CREAM, lambda c, y: c.polygon([(0, y - 7), (7.5, y + 5), (-7.5, y + 5)])),
    "yellow": (YELLOW, 0xA8590C, lambda c, y: c.star(0, y + 0.5, 8.4, 3.9)),
}


def draw_crab(c: Canvas, name: str, pose: Pose) -> None:
    ramp, mark_color, mark = SHELLS[name]
    y = pose.bob
    limbs = ramp._replace(base=mix(ramp.base, ramp.shade, 0.5), light=ramp.base)
    for leg in (
        [(22, 12 + y), (33, 13 + y), (37, 21)],
        [(20, 18 + y), (29, 21 + y), (31, 29)],
        [(14, 23 + y), (21, 27 + y), (21, 33)],
    ):
        c.solid(mirrored(c.line(leg, 2.2)), limbs, 1)

    claw = -13 - pose.claw_lift + y
    c.solid(mirrored(c.line([(21, 7 + y), (30, 1 + y), (32, claw + 5)], 2.9)), limbs, 1)
    gap = c.polygon([(31.5, claw + 2), (32 - pose.claw_gap, claw - 13), (35 + pose.claw_gap, claw - 13)])
    c.solid(mirrored(c.oval(32, claw, 9, 10.5) & ~gap), ramp, 3)

    c.solid(mirrored(c.line([(9, -4 + y), (10, -14 + y)], 2.6)), limbs, 1)
    body = (c.oval(0, 11 + y, 27.5, 20) & (c.y < 11 + y)) | c.oval(0, 11 + y, 27.5, 17.5)
    c.solid(body, ramp, 4)
    c.fill(
        c.line([(-20, 1 + y), (-16, -2.5 + y)], 1.1) | c.oval(-22.5, 4.5 + y, 1), mix(ramp.light, WHITE, 0.7)
    )
    c.fill(shift(mark(c, 17 + y), 0, 1), ramp.shade)
    c.fill(mark(c, 17 + y), mark_color)
    _draw_face(c, ramp, pose)


def _draw_face(c: Canvas, ramp: Ramp, pose: Pose) -> None:
    y = pose.bob
    eyes = mirrored(c.oval(10, -18 + y, 7.6, 8.6))
    if pose.blink:
        c.solid(eyes, ramp, 2)
        c.fill(mirrored(c.line([(5, -17 + y), (8, -15 + y), (12, -15 + y), (15, -17 + y)], 0.9)), ramp.line)
    else:
        c.solid(eyes, Ramp(ramp.line, 0xD5DCF0, WHITE, WHITE), 2)
        c.fill(mirrored(c.oval(9, -17 + y, 4.3, 5.3)), INK)
        for x in (-9, 9):
            c.fill(c.oval(x - 1.5, -19.5 + y, 1.6) | c.oval(x + 1.5, -14.5 + y, 0.8), WHITE)
    c.fill(mirrored(c.oval(16, 6 + y, 4.2, 2.6)), mix(BLUSH, ramp.light, 0.2))
    if pose.singing:
        mouth = c.oval(0, -3 + y, 8.5, 11) & (c.y > -3 + y)
        c.fill(grow(mouth), ramp.line)
        c.fill(mouth, 0x5E1630)
        c.fill(mouth & c.oval(0, 8 + y, 5.5, 5), 0xFF7C8C)
    else:
        c.fill(c.oval(0, -1 + y, 8, 7) & ~c.oval(0, -4 + y, 9, 7.6) & (c.y > y), ramp.line)


def _draw_burst(c: Canvas, name: str, turn: float) -> None:
    """White on sand and rock: this is what tells lit from unlit in greyscale."""
    ramp = SHELLS[name][0]
    burst = c.star(0, 0, 51, 41, 14, turn)
    c.fill(grow(burst), ramp.line)
    c.fill(burst, mix(ramp.light, WHITE, 0.55))
    c.fill(c.star(0, 0, 47, 38, 14, turn), WHITE)


def sheet(name: str) -> Pixels:
    """One row: the idle frames, then the talk frames."""
    frames = []
    for index, pose in enumerate(IDLE + TALK):
        c = Canvas(FRAME, FRAME)
        if pose.singing:
            _draw_burst(c, name, index * np.pi / 14)
        draw_crab(c, name, pose)
        frames.append(c.pixels)
    return np.hstack(frames)


def rock() -> Pixels:
    c = Canvas(104, 48)
    c.fill(c.oval(1, 9, 50, 14), mix(SAND.shade, SAND.line, 0.2))
    top = c.oval(0, -3, 45, 15) | c.oval(-24, 1, 22, 11) | c.oval(22, 2, 23, 11)
    c.solid(top | shift(top, 0, 3) | shift(top, 0, 6), ROCK._replace(base=ROCK.shade), 1)
    c.fill(top, ROCK.light)
    c.fill(top & shift(top, -1, -1), ROCK.base)
    c.fill(c.oval(0, 0, 29, 7), ROCK.shade)
    for x, y in ((-30, 13), (-6, 14), (27, 14)):
        c.fill(c.line([(x, y), (x + 1, y + 4)], 0.7), ROCK.line)
    c.solid(c.oval(42, 17, 4.5, 3) | c.oval(-43, 16, 3.5, 2.5), ROCK, 1)
    return c.pixels


def pictures() -> dict[str, Pixels]:
    return {name: sheet(name) for name in SHELLS} | {"rock": rock()}
