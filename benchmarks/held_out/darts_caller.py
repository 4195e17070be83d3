"""A darts scorer reads called throws, rejecting bad calls and undoing busts."""

MULTIPLIERS = {"S": 1, "D": 2, "T": 3}
CALLS = ["T20", "S5", "D16", "S19", "X4", "T7", "S1", "Dx", "S20", "D25", "T19", "S12", "D2"]
START = 301


class BustError(Exception):
    def __init__(self, excess: int) -> None:
        super().__init__("bust")
        self.excess = excess


def parse_call(call: str) -> int:
    multiplier = MULTIPLIERS[call[0]]
    number = int(call[1:])
    if not 1 <= number <= 20:
        raise ValueError(f"no such bed: {number}")
    return multiplier * number


def subtract(remaining: int, points: int) -> int:
    if points > remaining:
        raise BustError(points - remaining)
    return remaining - points


def run(size: int) -> int:
    remaining = START
    legs = bad_calls = excess = visits = 0
    for visit in range(size):
        points = 0
        for dart in range(3):
            try:
                points += parse_call(CALLS[(visit * 4 + dart * 5) % len(CALLS)])
            except (KeyError, ValueError):
                bad_calls += 1
        try:
            remaining = subtract(remaining, points)
        except BustError as bust:
            excess += bust.excess
        finally:
            visits += 1
        if remaining < 10 or visits == 12:
            legs += 1
            remaining, visits = START, 0
    return legs * 1000 + bad_calls * 7 + excess + remaining
