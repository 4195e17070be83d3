"""A secret club passes notes in Pig Latin and counts its favourite words."""

from collections import defaultdict

VOWELS = "aeiou"
NOTES = (
    "sam:meet me under the old apple tree",
    "kit:bring string and three shiny buttons",
    "lou:the password is purple octopus",
    "sam:no grown ups in the tree house",
    "kit:shout if the dog is out",
)


def translate(word: str) -> str:
    if word[0] in VOWELS:
        return f"{word}way"
    for i, letter in enumerate(word):
        if letter in VOWELS:
            return f"{word[i:]}{word[:i]}ay"
    return f"{word}ay"


def run(size: int) -> str:
    heard: defaultdict[str, int] = defaultdict(int)
    ink = 0
    line = ""
    for number in range(size):
        sender, message = NOTES[number % len(NOTES)].split(":")
        words = [translate(word) for word in message.split(" ")]
        for word in words:
            heard[word] += 1
        line = f"#{number:04d} {sender.upper()}: {' '.join(words)}"
        ink += len(line)
    favourite = max(heard, key=lambda word: heard[word])
    return f"{line} | {favourite} x{heard[favourite]} | {len(heard)} words, {ink} ink"
