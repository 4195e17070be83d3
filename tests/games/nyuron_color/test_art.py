"""The committed art is what the generators make, and it does its job."""

import io
import re
import string
import wave

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from nyuron.art import beach, crabs, files
from support.files import ROOT

GAME = ROOT / "minigames/nyuron_color"
SEASIDE = ROOT / files.SEASIDE


def samples(source):
    with wave.open(source) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int), file.getframerate()


def test_the_committed_files_are_the_generated_ones(tmp_path):
    written = files.write(tmp_path)
    assert len(written) > 50
    for name in written:
        fresh, committed = (io.BytesIO((root / name).read_bytes()) for root in (tmp_path, ROOT))
        # Compared decoded, with room for the last bit of another machine's sine.
        if name.endswith(".png"):
            assert np.mean(np.array(Image.open(fresh)) != np.array(Image.open(committed))) < 0.0005, name
        elif name.endswith(".wav"):
            assert np.abs(samples(fresh)[0] - samples(committed)[0]).max() <= 1, name
        else:
            assert TTFont(fresh).getTableData("glyf") == TTFont(committed).getTableData("glyf")
    assert files.write(tmp_path) == []


@pytest.mark.parametrize("color", crabs.SHELLS)
def test_lit_differs_from_unlit_in_greyscale(color):
    sheet = Image.open(SEASIDE / f"crabs/{color}.png")
    ground = Image.fromarray(beach.sand()).resize(sheet.size, Image.Resampling.NEAREST)
    frames = np.hsplit(np.array(Image.alpha_composite(ground, sheet).convert("L"), int), 6)
    for idle in frames[:4]:
        assert np.mean(idle - frames[0] > 40) < 0.06
        for lit in frames[4:]:
            assert np.mean(lit - idle > 40) > 0.2


@pytest.mark.parametrize(("note", "hertz"), [("do", 523.25), ("re", 587.33), ("fa", 698.46), ("ti", 987.77)])
def test_notes_are_in_tune_and_free_of_clicks(note, hertz):
    clip, rate = samples(str(SEASIDE / f"sounds/{note}.wav"))
    assert np.abs(np.fft.rfft(clip, 10 * rate)).argmax() / 10 == pytest.approx(hertz, abs=0.5)
    assert len(clip) / rate == 0.3
    assert clip[0] == clip[-1] == 0


def test_the_font_has_ascii_and_every_spanish_letter():
    wanted = string.ascii_letters + string.digits + string.punctuation + " áéíóúüñÁÉÍÓÚÜÑ¡¿"
    assert set(wanted) <= set(map(chr, TTFont(SEASIDE / "font.ttf").getBestCmap()))


def test_the_ios_icon_is_opaque():
    icon = Image.open(ROOT / "assets/icons/ios_1024.png")
    assert (icon.size, icon.mode) == ((1024, 1024), "RGB")


def test_the_game_needs_only_its_folder_and_what_all_games_share():
    def found(pattern, *suffixes):
        texts = [path.read_text(encoding="utf-8") for path in GAME.rglob("*") if path.suffix in suffixes]
        return {match for text in texts for match in re.findall(pattern, text, re.MULTILINE)}

    assert found(r'path="res://(\w+/\w+)', ".tscn", ".tres") == {
        "minigames/nyuron_color",
        "scripts_py/device",
    }
    packages = found(r"^(?:from|import) (\w+(?:\.\w+)?)", ".py")
    outside = {package for package in packages if not package.startswith("scripts_py.")}
    assert outside - {"collections.abc", "dataclasses", "enum", "math", "random", "typing"} == {
        "godot",
        "minigames.nyuron_color",
    }
