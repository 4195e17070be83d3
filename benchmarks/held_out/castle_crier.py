"""The castle crier shouts `size` announcements while a scribe tallies the words."""

NEWS = [
    "the drawbridge is stuck again",
    "a friendly dragon is asleep in the orchard",
    "the feast begins when the bell rings",
    "somebody left a helmet in the soup",
    "the geese have taken the north tower",
]
PLACES = ["gate", "well", "market", "stables"]
QUIET_WORDS = {"the", "a", "is", "in"}


def shout(news: str) -> str:
    return " ".join(word if word in QUIET_WORDS else word.upper() for word in news.split())


def run(size: int) -> list[str]:
    tally: dict[str, int] = {}
    letters = 0
    cry = ""
    for day in range(size):
        place = PLACES[day % len(PLACES)]
        cry = f"Day {day + 1} at the {place}: {shout(NEWS[day * 3 % len(NEWS)])}!"
        letters += len(cry)
        for word in cry.split():
            word = word.strip(":!").lower()
            if not word.isdigit():
                tally[word] = tally.get(word, 0) + 1
    return [cry, f"{letters} letters"] + [f"{word} x{count}" for word, count in sorted(tally.items())]
