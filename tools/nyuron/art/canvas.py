"""A pixel canvas: shapes are boolean masks, painted flat or shaded and outlined."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nyuron.art.palette import Ramp

Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
Point = tuple[float, float]


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    height, width = mask.shape
    pad = max(abs(dx), abs(dy))
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grow(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~mask, steps)


def mirrored(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def enlarged(pixels: Pixels, times: int) -> Pixels:
    return pixels.repeat(times, axis=0).repeat(times, axis=1)


class Canvas:
    """Coordinates count from `origin`, which is the middle unless given."""

    def __init__(self, width: int, height: int, origin: Point | None = None) -> None:
        left, top = origin or (width / 2, height / 2)
        self.pixels: Pixels = np.zeros((height, width, 4), np.uint8)
        self.x, self.y = np.meshgrid(np.arange(width) + 0.5 - left, np.arange(height) + 0.5 - top)
        self.checker: Mask = (np.floor(self.x) + np.floor(self.y)) % 2 == 0
        self.all: Mask = np.ones((height, width), np.bool_)

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        return np.asarray(((self.x - x) / rx) ** 2 + ((self.y - y) / (ry or rx)) ** 2 <= 1)

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 0) -> Mask:
        dx = np.maximum(np.maximum(left + radius - self.x, self.x - right + radius), 0)
        dy = np.maximum(np.maximum(top + radius - self.y, self.y - bottom + radius), 0)
        return np.asarray(dx**2 + dy**2 <= radius**2)

    def line(self, points: Sequence[Point], radius: float) -> Mask:
        mask = ~self.all
        for (ax, ay), (bx, by) in pairwise(points):
            dx, dy = bx - ax, by - ay
            along = np.clip(((self.x - ax) * dx + (self.y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
            mask |= (self.x - ax - along * dx) ** 2 + (self.y - ay - along * dy) ** 2 <= radius**2
        return mask

    def polygon(self, points: Sequence[Point]) -> Mask:
        mask = ~self.all
        for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
            if ay != by:
                crossing = ax + (self.y - ay) * (bx - ax) / (by - ay)
                mask ^= ((ay > self.y) != (by > self.y)) & (self.x < crossing)
        return mask

    def star(self, x: float, y: float, outer: float, inner: float, tips: int = 5, turn: float = 0) -> Mask:
        angles = np.arange(2 * tips) * np.pi / tips + turn
        radii = np.tile([outer, inner], tips)
        return self.polygon(list(zip(x + radii * np.sin(angles), y - radii * np.cos(angles), strict=True)))

    def heart(self, x: float, y: float, size: float) -> Mask:
        lobes = [self.oval(x + side * size * 0.48, y - size * 0.35, size * 0.56) for side in (-1, 1)]
        tip = self.polygon(
            [(x - size * 0.96, y - size * 0.1), (x + size * 0.96, y - size * 0.1), (x, y + size)]
        )
        return lobes[0] | lobes[1] | tip

    def fill(self, mask: Mask, color: int, alpha: int = 255) -> None:
        self.pixels[mask] = (color >> 16, color >> 8 & 255, color & 255, alpha)

    def solid(self, mask: Mask, ramp: Ramp, depth: int = 2) -> None:
        """Paints a rounded, outlined thing whose underside is `depth` pixels of shade."""
        self.fill(grow(mask), ramp.line)
        self.fill(mask, ramp.base)
        self.fill(mask & ~shift(mask, depth // 3, (depth + 1) // 2), ramp.light)
        self.fill(mask & ~shift(mask, -(depth // 2), -depth), ramp.shade)

    def stamp(self, picture: Pixels, left: int, top: int) -> None:
        """Copies the visible pixels of a picture, placed from the canvas's top left corner."""
        area = self.pixels[top : top + picture.shape[0], left : left + picture.shape[1]]
        visible = picture[..., 3] > 0
        area[visible] = picture[visible]
