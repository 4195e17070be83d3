from rules import LIVES, Mood, double

from godot import (
    PROPERTY_HINT_ENUM,
    PROPERTY_HINT_FILE,
    PROPERTY_HINT_RANGE,
    Area2D,
    Color,
    Gradient,
    Node2D,
    export,
    exposed,
    signal,
)


@exposed
class Hero(Area2D):
    """The one whom the player steers."""

    hurt = signal(damage=int, source=Node2D)
    """Sent when something lands a blow."""

    speed = export(float, default=2.0, hint=PROPERTY_HINT_RANGE, hint_string="0,10,0.5")
    """How fast it walks, in [tiles] a second."""
    lives = export(int, default=LIVES)
    mood = export(Mood)
    hat = export(str, default="cap", hint=PROPERTY_HINT_ENUM, hint_string="cap,crown")
    notes = export(str, hint=PROPERTY_HINT_FILE, hint_string="*.txt")
    tint = export(Color, default=Color(1, 0.5, 0))
    target = export(Node2D)
    glow = export(Gradient)
    steps = export(list[int])
    friends = export(list[Node2D])

    def _ready(self) -> None:
        self.said = ""
        print(f"speed is {self.speed}")

    def _process(self, delta: float) -> None:
        if self.said != self.greeting():
            self.said = self.greeting()
            print(self.said)

    def greeting(self) -> str:
        """What it says, once."""
        return "hello"

    def share(self, parts: int) -> int:
        return double(self.lives) // parts


def describe(hero: Hero) -> str:
    return f"{hero.lives} lives"
