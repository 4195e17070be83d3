"""How a tile looks. Looks that matter in play differ by brightness and by a mark, never by hue alone."""

from enum import IntEnum


class Look(IntEnum):
    PLAIN = 0
    LIT = 1
    RIGHT = 2
    WRONG = 3
    PAINTED = 4  # Filled with a colour, and carrying that colour's mark.
    FACE = 5  # A tinted shape on paper.
    SYMBOL = 6  # A face whose colour matters, so it also has the colour's small mark.
    CARD = 7
    HOLE = 8
    BUTTON = 9
    GO = 10
