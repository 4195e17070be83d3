"""Children scramble for chairs until only one of them is left sitting."""

import random
from dataclasses import dataclass

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Elsie", "Finn", "Gus", "Hana", "Ivo", "Jun"]


@dataclass
class Child:
    name: str
    steps: int = 0
    rounds: int = 0
    wins: int = 0


def play(children: list[Child]) -> int:
    playing = children.copy()
    expected_steps = 0
    while len(playing) > 1:
        beats = random.randint(4, 16)
        expected_steps += beats * len(playing)
        for child in playing:
            child.steps += beats
            child.rounds += 1
        random.shuffle(playing)
        playing.pop()
    playing[0].wins += 1
    return expected_steps


def run(size: int) -> list[int]:
    children = [Child(name) for name in NAMES]
    expected_steps = 0
    for _ in range(size):
        expected_steps += play(children)
    return [
        sum(child.wins for child in children),
        sum(child.rounds for child in children),
        sum(child.steps for child in children) - expected_steps,
    ]
