"""Writes `size` lines of a chat log, then counts their words."""

WORDS = ["crab", "Wave", "sand", "shell,", "Tide", "gull", "reef.", "kelp", "Pearl", "foam!", "dune"]


def make_line(number: int) -> str:
    words = [WORDS[(number * step + step) % len(WORDS)] for step in range(1, 7)]
    return f"player{number % 40}: {' '.join(words)}"


def run(size: int) -> list[str]:
    counts: dict[str, int] = {}
    longest = ""
    for number in range(size):
        line = make_line(number)
        speaker, message = line.split(": ")
        for word in message.split():
            word = word.strip(".,!").upper()
            counts[word] = counts.get(word, 0) + 1
        shout = f"{speaker.upper()} says {message.lower()} ({len(message)})"
        if len(shout) > len(longest):
            longest = shout
    report = [f"{word:<8}{count:>6}" for word, count in sorted(counts.items())]
    return [*report, longest]
