"""Calls an engine method `size` times."""

from godot import Node2D, exposed


@exposed
class MethodCall(Node2D):
    def run(self, size: int) -> float:
        for _ in range(size):
            self.rotate(0.5)
        return self.rotation
