"""Children trade knock-knock jokes and count the words they shout."""

JOKES = [
    "lettuce|lettuce in it is cold out here",
    "boo|do not cry it is only a joke",
    "olive|olive next door to you",
    "tank|you are very welcome",
    "harry|harry up and open the door",
    "cows go|no silly cows go moo",
    "dozen|dozen anybody want to let me in",
]
TELLERS = "Mia Noah Otis Pia Quinn".split()


def tell(teller: str, listener: str, joke: str) -> list[str]:
    name, punchline = joke.split("|")
    return [
        f"{teller}: knock knock",
        f"{listener}: who is there",
        f"{teller}: {name}",
        f"{listener}: {name} who",
        f"{teller}: {punchline.upper()}",
    ]


def run(size: int) -> list[str]:
    shouted: dict[str, int] = {}
    spoken: dict[str, int] = {}
    for turn in range(size):
        teller = TELLERS[turn % len(TELLERS)]
        listener = TELLERS[(turn + 2) % len(TELLERS)]
        for line in tell(teller, listener, JOKES[turn % len(JOKES)]):
            speaker, speech = line.split(": ")
            words = speech.split()
            spoken[speaker] = spoken.get(speaker, 0) + len(words)
            if speech == speech.upper():
                for word in words:
                    shouted[word] = shouted.get(word, 0) + 1
    report = [f"{name} said {count} words" for name, count in spoken.items()]
    report.extend(f"{word} x{count}" for word, count in shouted.items())
    return report
