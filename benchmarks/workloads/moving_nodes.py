"""`size` nodes, each moving itself in `_process`."""

from benchmarks.workloads.mover import Mover
from godot import Node, Vector2, exposed

FRAMES = 30


@exposed
class MovingNodes(Node):
    def prepare(self, size: int) -> None:
        for index in range(size):
            self.last = Mover()
            self.last.velocity = Vector2(index % 17, index % 5)
            self.add_child(self.last)

    async def run(self, size: int) -> Vector2:
        for _ in range(FRAMES):
            await self.get_tree().process_frame
        return self.last.position
