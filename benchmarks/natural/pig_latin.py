"""Playground messages are put into Pig Latin and the secret words are tallied."""

VOWELS = "aeiou"
MESSAGES = [
    "meet me behind the old oak tree",
    "bring three string bags and a torch",
    "the password is purple elephant",
    "do not tell your brother about the den",
    "we attack the sand fort after lunch",
]


def translate(word: str) -> str:
    if word[0] in VOWELS:
        return f"{word}way"
    for i, letter in enumerate(word):
        if letter in VOWELS:
            return f"{word[i:]}{word[:i]}ay"
    return f"{word}ay"


def run(size: int) -> list[str]:
    counts: dict[str, int] = {}
    written = 0
    for number in range(size):
        words = [translate(word) for word in MESSAGES[number % len(MESSAGES)].split()]
        if number % 3 == 0:
            words[-1] = words[-1].upper()
        for word in words:
            counts[word] = counts.get(word, 0) + 1
        note = f"Note {number}: {' '.join(words)}!"
        written += len(note)
    report = [f"{word}={count}" for word, count in sorted(counts.items())]
    report.append(f"{written} letters written")
    return report
