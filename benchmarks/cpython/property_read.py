"""Reads an engine property `size` times."""

from godot import Node2D, Vector2, exposed


@exposed
class PropertyRead(Node2D):
    def run(self, size: int) -> Vector2:
        self.position = Vector2(1, 2)
        seen = Vector2.ZERO
        for _ in range(size):
            seen = self.position
        return seen
