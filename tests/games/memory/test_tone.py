"""PitchLock's tone, measured in what the audio server really mixes."""

import math
import time

import numpy as np
import pytest

from godot import KEY_R, AudioEffectCapture, AudioServer

pytestmark = pytest.mark.both_runtimes


@pytest.fixture
def capture():
    effect = AudioEffectCapture()
    effect.buffer_length = 4.0
    AudioServer.add_bus_effect(0, effect)
    yield effect
    AudioServer.remove_bus_effect(0, AudioServer.get_bus_effect_count(0) - 1)


def record(capture, seconds):
    """The audio thread mixes in real time, while the game's clock stands still."""
    wanted = int(seconds * AudioServer.get_mix_rate())
    deadline = time.monotonic() + 10
    while capture.get_frames_available() < wanted:
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return np.array([frame.x for frame in capture.get_buffer(capture.get_frames_available())])


def frequency(samples):
    padded = 2**21
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), padded))
    return spectrum.argmax() * AudioServer.get_mix_rate() / padded


async def listen(table, capture, **options):
    await table.open("PitchLock", autoStart=True, **options)
    await table.until("study")
    await table.engine.frames(3)
    capture.clear_buffer()
    record(capture, 0.1)


@pytest.mark.parametrize("hz", [55, 333.3, 4000])
async def test_the_tone_is_within_two_cents(table, capture, hz):
    await listen(table, capture, minFrequency=hz, maxFrequency=hz)
    samples = record(capture, 0.4)
    assert samples.max() > 0.2
    assert abs(1200 * math.log2(frequency(samples) / hz)) < 2


async def test_the_tone_starts_follows_the_slider_and_stops_without_a_click(table, capture):
    await listen(table, capture)
    await table.until("answer")
    table.engine.set_frame_time(1 / 60)
    pieces = []
    for share in (0, 0.9, 0.3, 1, 1):
        await table.player.slide("Pitch", share)
        pieces.append(record(capture, 0.1))
    assert frequency(pieces[-1]) == pytest.approx(880, rel=0.005)
    await table.engine.seconds(1.2)
    backlog = record(capture, 0.01)
    samples = np.concatenate([*pieces, backlog, record(capture, 0.25)])
    assert abs(samples[-200:]).max() < 1e-3
    # A click is a step, which bends the wave more sharply than its highest pitch ever does.
    smooth = abs(np.diff(pieces[-1], 2)).max()
    assert abs(np.diff(samples, 2)).max() < 6 * smooth
    assert abs(np.diff(samples)).max() < 1.1 * abs(np.diff(pieces[-1])).max()


async def test_the_target_can_be_replayed_once_a_round(table):
    await table.open("PitchLock", listenMs=500)
    await table.until("answer")
    synth = table.find("Synth")
    await table.player.slide("Pitch", 0)
    await table.engine.key(KEY_R)
    assert table.player.hear() == table.player.target
    await table.engine.seconds(1)
    await table.press(table.find("Replay"))
    assert not synth.playing
    await table.answer()
    await table.until("answer")
    await table.engine.seconds(0.5)
    await table.press(table.find("Replay"))
    assert table.player.hear() == table.player.target


@pytest.mark.parametrize(("share", "way"), [(0, "grave"), (1, "agudo")])
async def test_a_miss_tells_how_many_cents_and_which_way(table, share, way):
    await table.open("PitchLock")
    await table.until("answer")
    await table.player.slide("Pitch", share)
    cents = round(abs(table.player.hear() - table.player.target))
    await table.answer(right=False)
    assert table.says("Prompt") == f"{cents} cents más {way}"


async def test_a_muted_device_is_warned(table):
    await table.open("PitchLock", autoStart=True)
    assert not table.find("Warning").is_visible_in_tree()
    AudioServer.set_bus_mute(0, True)
    await table.engine.frames(2)
    AudioServer.set_bus_mute(0, False)
    assert table.find("Warning").is_visible_in_tree()
