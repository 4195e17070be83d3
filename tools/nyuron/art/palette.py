"""The colours that all the art shares, as 0xRRGGBB."""

from typing import NamedTuple


class Ramp(NamedTuple):
    """The four tones of one material, lit from the upper left."""

    line: int
    shade: int
    base: int
    light: int


INK = 0x2B2347
WHITE = 0xFFFFFF
CREAM = 0xFFF6DF
FOCUS = 0xFF5FB0  # On nothing else, so that the ring stands out.
BLUSH = 0xFF9C9C

# Okabe and Ito's colours, which colour-blind players tell apart; their vermilion is redder here,
# so that a child calls it red.
RED = Ramp(0x57141F, 0xAB2A1C, 0xE04A1E, 0xFA8250)
BLUE = Ramp(0x14224F, 0x0B4F92, 0x0072B2, 0x3FA5E0)
GREEN = Ramp(0x0B3A3C, 0x047562, 0x009E73, 0x46CF94)
YELLOW = Ramp(0x64400F, 0xD9AE26, 0xF0E442, 0xFFF9A0)

SAND = Ramp(0x9C6B3F, 0xE2B877, 0xEFCD8E, 0xF8E0A9)
CASTLE = Ramp(0x8A5A36, 0xCE9A58, 0xE6B86E, 0xFBE3A6)
ROCK = Ramp(0x5A4A63, 0x85748A, 0xA898A4, 0xC5B7BB)
WOOD = Ramp(0x4E2C26, 0x96582F, 0xBE7C40, 0xE0A660)
LEAF = Ramp(0x1C4F3A, 0x2E8B4A, 0x52B552, 0x98DB66)
CORAL = Ramp(0x7A2A3E, 0xDB5663, 0xFF8377, 0xFFB8A0)
PEARL = Ramp(0x7C5A72, 0xE8C3C6, 0xFFEDE2, 0xFFFFFF)
GOLD = Ramp(INK, 0xE08E1B, 0xFFC93C, 0xFFEE9A)
MINT = Ramp(INK, 0x2AA46E, 0x62DB94, 0xB9F7C8)
AQUA = Ramp(INK, 0x2F93C9, 0x6CCBF2, 0xC3EEFF)
SNOW = Ramp(INK, 0xCDD6EE, WHITE, WHITE)
STONE = Ramp(0x5F5870, 0x9C97A8, 0xCFCBD4, 0xE6E3E8)


def mix(a: int, b: int, amount: float) -> int:
    """The colour `amount` of the way from a to b."""
    return sum(round((a >> s & 255) * (1 - amount) + (b >> s & 255) * amount) << s for s in (16, 8, 0))
