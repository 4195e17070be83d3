"""Pass phrases round a circle of children who mishear them, and tally what is said."""

PHRASES = [
    "the cat sat on a purple hat",
    "my frog can bake a cherry cake",
    "three bears ride one red bus to town",
    "a goat in a coat rows the boat",
]
MISHEARD = {
    "cat": "bat",
    "bat": "rat",
    "hat": "mat",
    "frog": "dog",
    "cake": "snake",
    "bears": "pears",
    "goat": "ghost",
    "red": "bread",
    "boat": "moat",
    "dog": "log",
}
CHILDREN = ["Ada", "Ben", "Cleo", "Dev", "Esme"]


def whisper(phrase: str, ear: int) -> str:
    words = phrase.split()
    slip = ear % len(words)
    words[slip] = MISHEARD.get(words[slip], words[slip])
    return " ".join(words)


def run(size: int) -> str:
    counts: dict[str, int] = {}
    letters = 0
    last = ""
    for game in range(size):
        phrase = PHRASES[game % len(PHRASES)]
        for seat in range(len(CHILDREN)):
            phrase = whisper(phrase, game // 3 + seat * 5)
        shout = phrase.upper()
        for word in shout.split():
            counts[word] = counts.get(word, 0) + 1
        last = f"Round {game + 1}: {CHILDREN[game % len(CHILDREN)]} shouts {shout}!"
        letters += len(last)
    tally = ", ".join(f"{word}={count}" for word, count in sorted(counts.items()))
    return f"{letters} | {last} | {tally}"
