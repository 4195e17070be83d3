"""The clocks of `time`. They count real time, whether or not the game is paused."""

from godot import OS, Time


def time() -> float:
    return Time.get_unix_time_from_system()


def time_ns() -> int:
    return int(time() * 1e6) * 1000


def monotonic() -> float:
    return Time.get_ticks_usec() / 1e6


def monotonic_ns() -> int:
    return Time.get_ticks_usec() * 1000


def perf_counter() -> float:
    return monotonic()


def perf_counter_ns() -> int:
    return monotonic_ns()


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = monotonic() + seconds
    while (left := end - monotonic()) > 0:
        OS.delay_usec(int(min(left, 1000.0) * 1e6) + 1)  # The engine takes 32 bits.
