"""Cast the freshest puppets for `size` evenings of a puppet theatre."""

from enum import Enum, IntEnum


class Role(Enum):
    HERO = "hero"
    DRAGON = "dragon"
    JESTER = "jester"


class Shape(IntEnum):
    TANGLED = 0
    SCUFFED = 1
    SHINY = 2


class Puppet:
    def __init__(self, number: int, role: Role) -> None:
        self.number = number
        self.role = role
        self.charm = number * 11 % 17
        self.wear = number % 5
        self.shows = 0

    @property
    def shape(self) -> Shape:
        if self.wear >= 9:
            return Shape.TANGLED
        return Shape.SCUFFED if self.wear >= 4 else Shape.SHINY


def run(size: int) -> list[int]:
    roles = [Role.HERO, Role.DRAGON, Role.JESTER]
    trunk = [Puppet(number, roles[number % 3]) for number in range(24)]
    applause = 0
    for evening in range(size):
        ready = [puppet for puppet in trunk if puppet.shape > Shape.TANGLED]
        for role in Role:
            star = max((p for p in ready if p.role == role), key=lambda p: (p.shape, p.charm), default=None)
            if star is None:
                continue
            star.wear += 3 if role is Role.DRAGON else 2
            star.shows += 1
            applause += star.charm * star.shape
        if evening % 3 == 2:
            for puppet in sorted(trunk, key=lambda p: p.wear, reverse=True)[:2]:
                puppet.wear = 0
    trunk.sort(key=lambda p: (-p.shows, p.number))
    return [applause] + [puppet.number for puppet in trunk[:6]]
