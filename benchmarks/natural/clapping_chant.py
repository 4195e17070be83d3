"""A clapping chant in which every few words are yelled on a clap."""

from collections import defaultdict

VERSES = (
    "a sailor went to sea sea sea",
    "to see what he could see see see",
    "but all that he could see see see",
    "was the bottom of the deep blue sea sea sea",
    "pat a cake pat a cake baker man",
)


def chant(verse: str, beat: int) -> str:
    return " ".join(
        f"{word.upper()}!" if position % beat == 0 else word
        for position, word in enumerate(verse.split(), start=1)
    )


def run(size: int) -> str:
    claps: defaultdict[str, int] = defaultdict(int)
    letters = 0
    for number in range(size):
        beat = 2 + number % 3
        line = f"{number:04d} {chant(VERSES[number % len(VERSES)], beat)}"
        letters += len(line)
        for token in line.split(" ")[1:]:
            if token.endswith("!"):
                claps[token[:-1]] += 1
    tally = ", ".join(f"{word}={claps[word]}" for word in sorted(claps))
    return f"{letters} letters: {tally}"
