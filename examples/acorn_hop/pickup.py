from godot import Area2D, Node2D, Polygon2D, export, exposed, onready, signal

from squirrel import Squirrel
from treat import Treat


@exposed(class_name="Pickup", icon="res://acorn.svg")
class Pickup(Area2D):
    """A treat that lies in the level until the squirrel reaches it."""

    eaten = signal()
    treat = export(Treat)
    look = onready("Look", Polygon2D)

    def _ready(self) -> None:
        self.look.color = self.treat.colour

    def _on_body_entered(self, body: Node2D) -> None:
        if isinstance(body, Squirrel):
            self.eaten.emit()
            self.queue_free()
