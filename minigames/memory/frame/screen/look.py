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


VARIATIONS = {
    Look.PLAIN: "PlainTile",
    Look.LIT: "LitTile",
    Look.RIGHT: "RightTile",
    Look.WRONG: "WrongTile",
    Look.FACE: "FaceTile",
    Look.SYMBOL: "FaceTile",
    Look.CARD: "PlainTile",
    Look.HOLE: "HoleTile",
    Look.BUTTON: "",
    Look.GO: "GoButton",
}
PAINTED_VARIATIONS = ["RedTile", "BlueTile", "YellowTile", "GreenTile", "PurpleTile"]


def variation_for(look: Look, color: int) -> str:
    """The theme's variation of Button."""
    return PAINTED_VARIATIONS[color] if look == Look.PAINTED else VARIATIONS[look]
