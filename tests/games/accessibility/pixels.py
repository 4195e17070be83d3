"""Measures rendered frames, by the definitions of WCAG 2."""

import numpy as np

from games.accessibility.layout import ink_area, texts, words_of
from godot import Image, Label, RenderingServer
from nyuron.art.canvas import grow

LEAST_CONTRAST = 4.5
BLOCK = 30  # Of the 270: smaller than any tile, so that one tile flashing alone is found.
BORDER = 9  # A button's outline has the colour of its letters.
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(np.float32)


def photograph(root):
    RenderingServer.force_draw(False)
    image = root.get_texture().get_image()
    image.convert(Image.FORMAT_RGB8)
    return np.frombuffer(bytes(image.get_data()), np.uint8).reshape(image.get_height(), image.get_width(), 3)


def luminance(pixels):
    return _LINEAR[pixels] @ np.array([0.2126, 0.7152, 0.0722], np.float32)


def contrasts(screen):
    """Each text, with the contrast of its letters against the worst colour common beside them."""
    pixels = photograph(screen.get_viewport())
    found = []
    for control in texts(screen):
        box = ink_area(control).grow(0 if isinstance(control, Label) else -BORDER)
        crop = pixels[max(0, int(box.position.y)) : int(box.end.y), int(box.position.x) : int(box.end.x)]
        found.append((words_of(control), _contrast(crop, control.get_theme_color("font_color"))))
    return found


def _contrast(crop, color):
    ink = np.array([color.r8, color.g8, color.b8])
    letters = (np.abs(crop - ink) <= 2).all(axis=-1)
    grounds, counts = np.unique(luminance(crop[grow(letters) & ~letters]), return_counts=True)
    light = luminance(ink)
    common = grounds[counts >= counts.sum() / 10]
    return min(((max(light, ground) + 0.05) / (min(light, ground) + 0.05) for ground in common), default=0)


def blocks(pixels):
    height = len(pixels)
    return luminance(pixels[::2, ::2]).reshape(height // BLOCK, BLOCK // 2, -1, BLOCK // 2).mean(axis=(1, 3))


def most_flashes(frames, frames_a_second):
    """In any second and any block. A flash is two opposite swings of a tenth of the brightest white."""
    frames = np.array(frames).reshape(len(frames), -1)
    low, high, heading = frames[0], frames[0], np.zeros(frames.shape[1])
    swings = []
    for frame in frames:
        low, high = np.minimum(low, frame), np.maximum(high, frame)
        rises = (heading <= 0) & (frame - low >= 0.1) & (low < 0.8)
        falls = (heading >= 0) & (high - frame >= 0.1) & (frame < 0.8)
        heading = np.where(rises, 1, np.where(falls, -1, heading))
        low, high = np.where(rises | falls, frame, low), np.where(rises | falls, frame, high)
        swings.append(rises | falls)
    windows = np.lib.stride_tricks.sliding_window_view(np.array(swings), frames_a_second, axis=0)
    return windows.sum(axis=-1).max() / 2
