"""Emits a signal `size` times, to a handler and to a coroutine."""

from godot import Node, exposed, signal, spawn


@exposed
class Signals(Node):
    ticked = signal(count=int)

    def __init__(self) -> None:
        self.heard = 0
        self.awaited = 0

    def _on_ticked(self, count: int) -> None:
        self.heard += count

    async def _listen(self, times: int) -> None:
        for _ in range(times):
            count = await self.ticked
            self.awaited += count

    def run(self, size: int) -> list[int]:
        self.ticked.connect(self._on_ticked)
        spawn(self._listen(size))
        for count in range(size):
            self.ticked.emit(count)
        return [self.heard, self.awaited]
