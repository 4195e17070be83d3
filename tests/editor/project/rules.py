from enum import IntEnum

LIVES = 3


class Mood(IntEnum):
    CALM = 0
    VERY_CROSS = 1


def double(number: int) -> int:
    """Twice as much."""
    return number * 2
