"""Children in a drawing game always grab the longest crayon of the called colour."""

from enum import IntEnum
from operator import attrgetter


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3


class Crayon:
    def __init__(self, serial: int) -> None:
        self.serial = serial
        self.colour = Colour(serial % len(Colour))
        self.length = 400 + serial * 37 % 300


def run(size: int) -> list[str]:
    box = [Crayon(serial) for serial in range(24)]
    made = len(box)
    for turn in range(size):
        called = Colour((turn + turn // 5) % len(Colour))
        matching = [crayon for crayon in box if crayon.colour == called]
        chosen = max(matching or box, key=lambda crayon: crayon.length)
        chosen.length -= 20 + turn % 30
        if turn % 10 == 9:
            usable = [crayon for crayon in box if crayon.length > 150]
            box = sorted(usable, key=attrgetter("length", "serial"))
            while len(box) < 24:
                box.append(Crayon(made))
                made += 1
    return [f"{crayon.colour.name} #{crayon.serial} {crayon.length}" for crayon in box[:8]]
