"""Counts the words and the rhymes of a clapping game's made-up verses."""

ANIMALS = ["cat", "frog", "goat", "mouse", "bear", "snail", "fox"]
PLACES = ["mat", "log", "boat", "house", "chair", "pail", "box", "hat", "bog"]
VERBS = ["sat", "hopped", "danced", "slept", "sang"]


def verse(number: int) -> str:
    animal = ANIMALS[number % len(ANIMALS)]
    verb = VERBS[number % len(VERBS)]
    place = PLACES[number % len(PLACES)]
    return f"{number % 12 + 1} times the {animal} {verb} on the {place}"


def run(size: int) -> str:
    counts: dict[str, int] = {}
    rhymes = 0
    for number in range(size):
        words = verse(number).split()
        for word in words:
            if len(word) > 2:
                shout = word.upper()
                counts[shout] = counts.get(shout, 0) + 1
        if words[-1].endswith(words[3][-2:]):
            rhymes += 1
    table = ", ".join(f"{word}={counts[word]}" for word in sorted(counts))
    return f"{rhymes} rhymes: {table}"
