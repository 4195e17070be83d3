"""A judge reads the slips from a tongue twister contest and counts the sounds."""

from collections import defaultdict

SPEAKERS = ["mia", "noah", "olive", "pip", "quinn"]
TWISTERS = [
    "she sells sea shells on the sea shore",
    "peter piper picked a peck of pickled peppers",
    "red lorry yellow lorry red lorry",
    "betty botter bought a bit of better butter",
]


def write_slip(attempt: int) -> str:
    speaker = SPEAKERS[attempt % len(SPEAKERS)]
    twister = TWISTERS[attempt * 3 % len(TWISTERS)]
    return f"{speaker}|{attempt % 7 + 2}|{twister}"


def run(size: int) -> str:
    sounds: defaultdict[str, int] = defaultdict(int)
    points: defaultdict[str, int] = defaultdict(int)
    for attempt in range(size):
        speaker, reached, twister = write_slip(attempt).split("|")
        previous = ""
        for word in twister.split()[: int(reached)]:
            sound = word[:2].upper()
            sounds[sound] += 1
            points[speaker] += 3 if previous and word.startswith(previous) else 1
            previous = word[0]
    board = ", ".join(f"{name.upper()} {score:05d}" for name, score in points.items())
    heard = " ".join(f"{sound}:{sounds[sound]}" for sound in sorted(sounds))
    return f"{board} / {heard}"
