"""Write a scavenger hunt's log, read it back, and print the scoreboard."""

from collections import Counter, defaultdict

TEAMS = ["otters", "foxes", "owls", "badgers", "newts"]
FINDS = ["acorn", "feather", "pebble", "pine cone", "snail shell", "red leaf", "twig"]


def write_log(size: int) -> list[str]:
    return [
        f"{TEAMS[(i * 3 + i // 7) % len(TEAMS)]} found {i % 4 + 1} {FINDS[(i * i + i // 5) % len(FINDS)]}"
        for i in range(size)
    ]


def run(size: int) -> str:
    scores: defaultdict[str, int] = defaultdict(int)
    seen: Counter[str] = Counter()
    for line in write_log(size):
        parts = line.split()
        team = parts[0].upper()
        amount = int(parts[2])
        item = " ".join(parts[3:])
        seen[item] += amount
        scores[team] += amount * (3 if item.endswith("shell") else 1)
    board = [f"{team:<8}{scores[team]:>7}" for team in sorted(scores)]
    board += [f"{item.upper()} x{seen[item]}" for item in FINDS]
    return "; ".join(board)
