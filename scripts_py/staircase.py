"""Finds a player's own step on a game's ladder, and keeps them there.

A place on the ladder is counted in marks, three to a step. A win climbs one mark and a loss falls three, so
whoever stays clear of both ends wins three games in four, however steep the ladder is.
"""

MARKS_PER_STEP = 3
# To get near the player's level quickly, the first games are worth more: (marks won, marks lost).
OPENING_STRIDES = [(6, 6)] * 4 + [(3, 6)] * 2 + [(2, 3)] * 2
STRIDE = (1, 3)


def step_at(mark: int, steps: int) -> int:
    """Counted from 0."""
    return min(mark // MARKS_PER_STEP, steps - 1)


def next_mark(mark: int, games_played: int, won: bool, steps: int) -> int:
    up, down = OPENING_STRIDES[games_played] if games_played < len(OPENING_STRIDES) else STRIDE
    top = steps * MARKS_PER_STEP - 1
    return min(top, mark + up) if won else max(0, min(top, mark) - down)
