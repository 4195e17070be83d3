"""Two captains pick their rounders teams from whoever turned up."""

from dataclasses import dataclass
from enum import Enum, auto


class Role(Enum):
    BATTER = auto()
    BOWLER = auto()
    FIELDER = auto()


@dataclass(frozen=True)
class Child:
    number: int
    role: Role
    skill: int
    speed: int


def pick_teams(children: list[Child]) -> tuple[list[Child], list[Child]]:
    reds: list[Child] = []
    blues: list[Child] = []
    for role in Role:
        line = sorted(
            (child for child in children if child.role is role),
            key=lambda child: (-child.skill, child.number),
        )
        reds += line[::2]
        blues += line[1::2]
    return reds, blues


def run(size: int) -> list[int]:
    roles = list(Role)
    pupils = [Child(n, roles[n % 3], n * 7 % 10, n * 11 % 17) for n in range(30)]
    red_skill = blue_skill = runners = 0
    for day in range(size):
        present = [child for child in pupils if (child.number + day) % 7 != 0]
        reds, blues = pick_teams(present)
        red_skill += sum(child.skill for child in reds if child.role is not Role.FIELDER)
        blue_skill += sum(child.skill for child in blues if child.role is not Role.FIELDER)
        runners += max(reds, key=lambda child: child.speed).number
        runners += max(blues, key=lambda child: child.speed).number
    return [red_skill, blue_skill, runners]
