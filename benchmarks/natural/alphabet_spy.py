"""I spy with my little eye: tally the clues and the guesses on a long car trip."""

SCENES = [
    "cow barn tractor cloud bridge tree crow",
    "bus shop sign bicycle lamp cat bench",
    "sea sand gull lighthouse boat crab towel",
    "hill sheep gate lake tent caravan goat",
]
PLAYERS = ["Mia", "Noah", "Olive"]


def clue_for(player: str, thing: str) -> str:
    return f"{player} spies something beginning with {thing[0].upper()}"


def guess(clue: str, things: list[str]) -> list[str]:
    letter = clue.split()[-1]
    return [thing for thing in things if thing.upper().startswith(letter)]


def run(size: int) -> list[str]:
    tally: dict[str, int] = {}
    chatter = 0
    for turn in range(size):
        things = SCENES[turn % len(SCENES)].split()
        secret = things[turn * 5 % len(things)]
        clue = clue_for(PLAYERS[turn % len(PLAYERS)], secret)
        chatter += len(clue)
        for attempt in guess(clue, things):
            tally[attempt] = tally.get(attempt, 0) + 1
            if attempt == secret:
                break
    report = [f"{thing.upper()}: {count}" for thing, count in sorted(tally.items())]
    report.append(f"{chatter} letters spoken")
    return report
