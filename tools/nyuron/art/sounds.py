"""Soft mallet sounds, as 16-bit mono samples."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.int16]

# Semitones above middle C. The upper octave carries on a phone's speaker.
NOTES = {"do": 12, "re": 14, "mi": 16, "fa": 17, "sol": 19, "la": 21, "ti": 23, "high_do": 24}


def _strike(semitones: int, seconds: float) -> NDArray[np.float64]:
    time = np.arange(round(seconds * RATE)) / RATE
    angle = 2 * np.pi * 440 * 2 ** ((semitones - 9) / 12) * time
    tone = np.sin(angle) + 0.3 * np.sin(2 * angle) * np.exp(-time * 12)
    tone += 0.15 * np.sin(4 * angle) * np.exp(-time * 35)
    # Both ends are faded, or the speaker would click.
    fade = np.minimum(time / 0.005, 1) * np.minimum((time[-1] - time) / (seconds * 0.3), 1)
    return np.asarray(tone * fade * np.exp(-1.5 * time / seconds), np.float64)


def _tune(semitones: list[int], step: float, ring: float, peak: float) -> Samples:
    gap = round(step * RATE)
    last = len(semitones) - 1
    mixed = sum(np.pad(_strike(note, ring), (i * gap, (last - i) * gap)) for i, note in enumerate(semitones))
    return np.asarray(np.round(mixed / np.max(np.abs(mixed)) * peak * 32767), np.int16)


def sounds() -> dict[str, Samples]:
    return {name: _tune([semitones], 0, 0.3, 0.55) for name, semitones in NOTES.items()} | {
        "fail": _tune([7, 4, 0], 0.17, 0.4, 0.4),
        "success": _tune([24, 28, 31], 0.07, 0.25, 0.3),
        "win": _tune([12, 16, 19, 24, 19, 24, 28], 0.11, 0.45, 0.5),
        "coin": _tune([31, 36], 0.07, 0.22, 0.3),
        "click": _tune([19], 0, 0.05, 0.3),
        "tick": _tune([28], 0, 0.03, 0.2),
    }
