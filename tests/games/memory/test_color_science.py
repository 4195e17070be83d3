import colorsys
import itertools
import json

import pytest

from games.memory.sessions import DATA, begin
from minigames.memory.chroma_lock.color_science import Lab, Rgb, cie94, difference, hsl_to_rgb, rgb_to_lab

REFERENCE = json.loads((DATA / "cie94.json").read_text(encoding="utf-8"))
TOLERANCE = REFERENCE["meta"]["suggested_test_tolerance"]


def rgb(bytes_):
    return Rgb(*(channel / 255 for channel in bytes_))


def test_cie94_matches_the_lab_pairs():
    for pair in REFERENCE["lab_pairs"]:
        measured = cie94(Lab(*pair["reference"]), Lab(*pair["sample"]))
        assert measured == pytest.approx(pair["deltaE"], abs=TOLERANCE["lab"])


def test_cie94_matches_the_srgb_pairs():
    for pair in REFERENCE["srgb_pairs"]:
        reference, sample = rgb_to_lab(rgb(pair["reference_rgb8"])), rgb_to_lab(rgb(pair["sample_rgb8"]))
        assert list(reference) == pytest.approx(pair["reference_lab"], abs=TOLERANCE["srgb"])
        assert cie94(reference, sample) == pytest.approx(pair["deltaE"], abs=TOLERANCE["srgb"])


def test_hsl_matches_the_standard_library():
    for hue, saturation, lightness in itertools.product(
        range(0, 360, 23), (0, 37, 100), (0, 20, 50, 81, 100)
    ):
        expected = colorsys.hls_to_rgb(hue / 360, lightness / 100, saturation / 100)
        assert list(hsl_to_rgb(hue, saturation, lightness)) == pytest.approx(expected)


def test_grey_is_far_from_a_vivid_colour_in_either_order():
    red, grey = Rgb(0.9, 0.1, 0.1), Rgb(0.46, 0.46, 0.46)
    assert cie94(rgb_to_lab(red), rgb_to_lab(grey)) < 25
    assert difference(red, grey) == difference(grey, red) > 80


def test_plain_grey_rarely_passes_a_tutorial_round():
    rules = begin("ChromaLock", preset="Tutorial").rules
    passed = 0
    for _ in range(500):
        rules.deal(0)
        passed += difference(rules.target(), Rgb(0.5, 0.5, 0.5)) <= rules.tolerance
    assert passed / 500 < 0.05
