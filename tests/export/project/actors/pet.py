import main

from godot import Node, export, exposed
from godot.globals import Tally


@exposed
class Pet(Node):
    legs = export(int, default=4)

    def describe(self) -> str:
        Tally.count += 1
        return f"{self.legs} legs, owned: {isinstance(self.get_parent(), main.Main)}"
