"""Emits a signal to one handler `size` times."""

from godot import Node, exposed, signal


@exposed
class SignalEmission(Node):
    ticked = signal(count=int)

    def __init__(self) -> None:
        self.heard = 0

    def _on_ticked(self, count: int) -> None:
        self.heard += count

    def run(self, size: int) -> int:
        self.ticked.connect(self._on_ticked)
        for count in range(size):
            self.ticked.emit(count)
        return self.heard
