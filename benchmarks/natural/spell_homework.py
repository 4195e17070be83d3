"""Mark `size` lines of wizard school homework and report the most used magic words."""

from collections import Counter

MAGIC = {"sparkle", "float", "shrink", "glow", "vanish"}
LINES = [
    "Sparkle, little teapot, and float to the shelf!",
    "Please shrink my socks and make the ceiling glow.",
    "Vanish, broccoli! Vanish before dinner.",
    "Let the sleepy owl glow and sparkle all night.",
    "My wand is sticky, so nothing will float today.",
]


def mark(line: str, used: Counter[str]) -> str:
    marked = []
    for word in line.split():
        bare = word.strip(",.!").lower()
        if bare in MAGIC:
            used[bare] += 1
            marked.append(f"*{word.upper()}*")
        else:
            marked.append(word)
    return " ".join(marked)


def run(size: int) -> list[str]:
    used: Counter[str] = Counter()
    longest = ""
    stars = 0
    for page in range(size):
        line = mark(f"Page {page + 1}: {LINES[page * page % 7 % len(LINES)]}", used)
        stars += line.count("*") // 2
        if len(line) > len(longest):
            longest = line
    favourites = ", ".join(f"{word} x{count}" for word, count in used.most_common(3))
    return [longest, favourites, f"{stars} gold stars"]
