"""Play `size` knockout football cups decided by penalties and check that the books balance."""

import random
from dataclasses import dataclass

SIDES = ("left", "middle", "right")
TEAMS = 8


@dataclass
class Team:
    aim: float
    wins: int = 0
    losses: int = 0
    scored: int = 0
    conceded: int = 0


def kick(striker: Team, keeper: Team) -> int:
    if random.random() > striker.aim or random.choice(SIDES) == random.choice(SIDES):
        return 0
    striker.scored += 1
    keeper.conceded += 1
    return 1


def shootout(home: Team, away: Team) -> Team:
    lead = 0
    for _ in range(5):
        lead += kick(home, away) - kick(away, home)
    while lead == 0:
        lead = kick(home, away) - kick(away, home)
    winner, loser = (home, away) if lead > 0 else (away, home)
    winner.wins += 1
    loser.losses += 1
    return winner


def run(size: int) -> list[int]:
    teams = [Team(random.uniform(0.6, 0.9)) for _ in range(TEAMS)]
    rounds = 0
    for _ in range(size):
        left = teams.copy()
        random.shuffle(left)
        while len(left) > 1:
            left = [shootout(left[i], left[i + 1]) for i in range(0, len(left), 2)]
            rounds += 1
    return [
        rounds,
        sum(team.wins for team in teams),
        sum(team.losses for team in teams),
        sum(team.scored - team.conceded for team in teams),
    ]
