"""HSL to sRGB to CIELAB (D65), and the CIE94 colour difference with graphic-arts weights."""

import math
from typing import NamedTuple


class Rgb(NamedTuple):
    red: float
    green: float
    blue: float


class Lab(NamedTuple):
    lightness: float
    a: float
    b: float


def hsl_to_rgb(hue: int, saturation: int, lightness: int) -> Rgb:
    """Hue is in degrees and the other two in percent; the result is from 0 to 1."""
    middle = lightness / 100.0
    swing = saturation / 100.0 * min(middle, 1.0 - middle)
    return Rgb(
        middle - swing * _ramp(hue), middle - swing * _ramp(hue + 240), middle - swing * _ramp(hue + 120)
    )


def rgb_to_lab(color: Rgb) -> Lab:
    red, green, blue = _linear(color.red), _linear(color.green), _linear(color.blue)
    x = _compress((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.950456)
    y = _compress(0.2126 * red + 0.7152 * green + 0.0722 * blue)
    z = _compress((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089058)
    return Lab(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))


def cie94(reference: Lab, sample: Lab) -> float:
    chroma = math.hypot(reference.a, reference.b)
    chroma_gap = chroma - math.hypot(sample.a, sample.b)
    hue_gap_squared = max(0.0, (reference.a - sample.a) ** 2 + (reference.b - sample.b) ** 2 - chroma_gap**2)
    return math.sqrt(
        (reference.lightness - sample.lightness) ** 2
        + (chroma_gap / (1.0 + 0.045 * chroma)) ** 2
        + hue_gap_squared / (1.0 + 0.015 * chroma) ** 2
    )


def difference(first: Rgb, second: Rgb) -> float:
    """The larger of CIE94's two directions. From a vivid reference alone, plain grey would count as close."""
    one = rgb_to_lab(first)
    other = rgb_to_lab(second)
    return max(cie94(one, other), cie94(other, one))


def _ramp(degrees: int) -> float:
    twelfths = degrees % 360 / 30.0
    return max(-1.0, min(1.0, twelfths - 3.0, 9.0 - twelfths))


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)


def _compress(ratio: float) -> float:
    return math.pow(ratio, 1.0 / 3.0) if ratio > 216.0 / 24389.0 else (24389.0 / 27.0 * ratio + 16.0) / 116.0
