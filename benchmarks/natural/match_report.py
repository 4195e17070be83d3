"""Parses `size` match results, and prints a league table."""

from collections import defaultdict

TEAMS = ["red crabs", "blue whales", "sea urchins", "old gulls", "tide runners", "kelp town", "reef united"]


def run(size: int) -> list[str]:
    results = [f"{TEAMS[n % 7]}, {TEAMS[(n * 3 + 1) % 7]}, {n % 5}-{n * n % 4}" for n in range(size)]
    points: defaultdict[str, int] = defaultdict(int)
    for result in results:
        home, away, score = [field.strip() for field in result.split(",")]
        scored, conceded = map(int, score.split("-"))
        if scored == conceded:
            points[home] += 1
            points[away] += 1
        else:
            points[home if scored > conceded else away] += 3
    table = sorted(points.items(), key=lambda entry: (-entry[1], entry[0]))
    return [f"{place}. {team.upper()} {total}" for place, (team, total) in enumerate(table, 1)]
