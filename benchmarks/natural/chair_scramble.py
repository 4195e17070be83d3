"""Musical chairs: children scramble for seats until only one is left."""

import random

NAMES = ["Ava", "Ben", "Cleo", "Dev", "Elsa", "Finn", "Gita", "Hugo", "Isla", "Joe"]


def play_game(children: list[str]) -> tuple[list[str], int]:
    """Return the children in the order they dropped out, and the seats taken."""
    playing = children.copy()
    out: list[str] = []
    seats_taken = 0
    while len(playing) > 1:
        random.shuffle(playing)
        beats = random.randint(4, 16)
        unlucky = beats % len(playing)
        out.append(playing.pop(unlucky))
        seats_taken += len(playing)
    return out + playing, seats_taken


def run(size: int) -> list[int]:
    points = {name: 0 for name in NAMES}
    seats = 0
    fair_games = 0
    for game in range(size):
        children = NAMES[: 6 + game % 5]
        ranking, taken = play_game(children)
        seats += taken
        for place, name in enumerate(ranking):
            points[name] += place
        if len(set(ranking)) == len(children):
            fair_games += 1
    return [fair_games, seats, sum(points.values())]
