from rules import Mood, double

from godot import Node, exposed, load


class Bag:
    def __init__(self) -> None:
        self.coins = 1 << 70


@exposed
class Walker(Node):
    def _ready(self) -> None:
        self.steps = 0
        self.bag = Bag()
        self.helper = load("res://helper.gd").call("new")

    def _process(self, delta: float) -> None:
        moods = [mood for mood in Mood]
        stride = max(
            double(3),
            len(moods),
        )
        self.steps += stride
        self.helper.relay(self)
        self.steps += 1

    def echo(self) -> None:
        self.echoed = True
