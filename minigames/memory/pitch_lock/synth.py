"""A steady tone whose pitch can glide.

It loops one synthesised wave and changes its playback speed, so the phase never jumps and nothing clicks.
"""

import math

from godot import AudioStreamPlayer, AudioStreamWAV, PackedByteArray, exposed, move_toward

RATE = 44100
SAMPLES_PER_CYCLE = 100
CYCLES = 10
LOUDNESS = 0.5
FADE_SECONDS = 0.04


@exposed
class Synth(AudioStreamPlayer):
    def __init__(self) -> None:
        self._is_wanted = False

    def _ready(self) -> None:
        self.stream = _looping_wave()
        self.volume_linear = 0.0

    def sound(self, hz: float) -> None:
        self.pitch_scale = hz * SAMPLES_PER_CYCLE / RATE
        self._is_wanted = True
        if not self.playing:
            self.play()

    def hush(self) -> None:
        self._is_wanted = False

    def _process(self, delta: float) -> None:
        goal = LOUDNESS if self._is_wanted else 0.0
        self.volume_linear = move_toward(self.volume_linear, goal, LOUDNESS * delta / FADE_SECONDS)
        if not self._is_wanted and self.playing and self.volume_linear < 0.001:
            self.stop()


def _looping_wave() -> AudioStreamWAV:
    length = SAMPLES_PER_CYCLE * CYCLES
    data = PackedByteArray()
    # One cycle more than the loop, for the resampler to read ahead into.
    data.resize(2 * (length + SAMPLES_PER_CYCLE))
    for index in range(length + SAMPLES_PER_CYCLE):
        angle = math.tau * index / SAMPLES_PER_CYCLE
        # The overtones let a phone's small speaker carry the lowest notes.
        level = 0.7 * math.sin(angle) + 0.18 * math.sin(2.0 * angle) + 0.08 * math.sin(3.0 * angle)
        data.encode_s16(2 * index, round(level * 32767.0))
    wave = AudioStreamWAV()
    wave.format = AudioStreamWAV.FORMAT_16_BITS
    wave.mix_rate = RATE
    wave.data = data
    wave.loop_mode = AudioStreamWAV.LOOP_FORWARD
    wave.loop_end = length
    return wave
