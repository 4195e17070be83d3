from godot import Node2D, Vector2, exposed


@exposed
class Mover(Node2D):
    def __init__(self) -> None:
        self.velocity = Vector2.ZERO

    def _process(self, delta: float) -> None:
        self.position += self.velocity * delta
