"""The colours of the three themes."""

from godot import Color
from minigames.memory.frame.screen.look import Look

INK = "2b2347"
WHITE = "ffffff"
BLACK = "000000"


class Tone:
    """One material: its outline, underside, face and highlight, and what is written on it."""

    def __init__(self, line: str, shade: str, base: str, light: str, ink: str) -> None:
        self.line = Color.html(line)
        self.shade = Color.html(shade)
        self.base = Color.html(base)
        self.light = Color.html(light)
        self.ink = Color.html(ink)


class Palette:
    """The seaside theme; the others change what they need."""

    def __init__(self) -> None:
        self.beach = Color(1.0, 1.0, 1.0)
        self.focus = Color.html("ff5fb0")
        self.paper = Tone("4e2c26", "e2b877", "fff6df", WHITE, INK)
        self.tray = Tone("4e2c26", "96582f", "be7c40", "e0a660", INK)
        self.water = Tone("4e2c26", "2f93c9", "6ccbf2", "c3eeff", INK)
        self.face = Tone(INK, "e8c3a6", "fff6df", WHITE, INK)
        self.plain = Tone("14224f", "0b4f92", "1670b0", "3fa5e0", WHITE)
        self.card = Tone("14224f", "0b4f92", "1670b0", "3fa5e0", "6ccbf2")
        self.hole = Tone("96582f", "96582f", "a26433", "a26433", WHITE)
        self.lit = Tone(INK, "ffc93c", "ffee9a", WHITE, INK)
        self.right = Tone(INK, "2aa46e", "8ce8ae", "d2fbdc", INK)
        self.wrong = Tone("57141f", "7d1a22", "b92d2d", "e8604f", WHITE)
        self.button = Tone(INK, "e08e1b", "ffc93c", "ffee9a", INK)
        self.go = Tone(INK, "2aa46e", "62db94", "b9f7c8", INK)
        # The crabs' four colours and a fifth, in the order of `symbols.COLORS`.
        self.colors = [
            Tone("57141f", "ab2a1c", "e04a1e", "fa8250", WHITE),
            Tone("14224f", "0b4f92", "0072b2", "3fa5e0", WHITE),
            Tone("64400f", "d9ae26", "f0e442", "fff9a0", INK),
            Tone("0b3a3c", "047562", "009e73", "46cf94", WHITE),
            Tone("3a1a55", "8446b0", "b06fdc", "d5a6f5", WHITE),
        ]

    def tone(self, look: Look, color: int) -> Tone:
        if look == Look.PAINTED:
            return self.colors[color]
        if look == Look.FACE or look == Look.SYMBOL:
            return self.face
        if look == Look.LIT:
            return self.lit
        if look == Look.RIGHT:
            return self.right
        if look == Look.WRONG:
            return self.wrong
        if look == Look.CARD:
            return self.card
        if look == Look.HOLE:
            return self.hole
        if look == Look.BUTTON:
            return self.button
        return self.go if look == Look.GO else self.plain


class _Dark(Palette):
    def __init__(self) -> None:
        super().__init__()
        self.beach = Color(0.17, 0.19, 0.38)
        self.paper = Tone("0b0a1c", "1d1b3a", "2d2b55", "45437a", "f1eeff")
        self.tray = Tone("0b0a1c", "14122b", "1d1b3a", "2d2b55", "f1eeff")
        self.water = Tone("0b0a1c", "0d1a36", "12264a", "1d3c6e", "f1eeff")
        self.face = Tone("0b0a1c", "a5a0c8", "dedaf2", "f1eeff", INK)
        self.plain = Tone("0b0a1c", "2f3468", "454c8f", "626bb8", WHITE)
        self.card = Tone("0b0a1c", "2f3468", "454c8f", "626bb8", "8f98e0")
        self.hole = Tone("14122b", "14122b", "14122b", "14122b", "f1eeff")


class _HighContrast(Palette):
    def __init__(self) -> None:
        super().__init__()
        outlined = Tone(WHITE, WHITE, BLACK, BLACK, WHITE)
        self.beach = Color(0.0, 0.0, 0.0)
        self.focus = Color.html("00ffff")
        self.paper = outlined
        self.water = outlined
        self.plain = outlined
        self.card = outlined
        self.tray = Tone(BLACK, BLACK, BLACK, BLACK, WHITE)
        self.hole = Tone("555555", BLACK, BLACK, BLACK, WHITE)
        self.face = Tone(WHITE, WHITE, WHITE, WHITE, BLACK)
        self.lit = Tone(WHITE, "ffff00", "ffff00", "ffff00", BLACK)
        self.button = self.lit
        self.right = Tone(WHITE, "5cff9d", "5cff9d", "5cff9d", BLACK)
        self.go = self.right
        self.wrong = Tone(WHITE, "a80000", "a80000", "a80000", WHITE)


PALETTES = {"seaside": Palette(), "dark": _Dark(), "high_contrast": _HighContrast()}
