"""Breadth-first search across a walled grid of `size` cells."""

from godot import Node, Vector2i, exposed

WIDTH = 100
STEPS = [Vector2i(1, 0), Vector2i(0, 1), Vector2i(-1, 0), Vector2i(0, -1)]


@exposed
class PathFinding(Node):
    def run(self, size: int) -> int:
        height = size // WIDTH
        walls = [cell % 7 == 3 and cell % 5 != 0 for cell in range(size)]
        distances = [-1] * size
        distances[0] = 0
        queue = [Vector2i(0, 0)]
        head = 0
        while head < len(queue):
            here = queue[head]
            head += 1
            distance = distances[here.y * WIDTH + here.x]
            for step in STEPS:
                there = here + step
                if 0 <= there.x < WIDTH and 0 <= there.y < height:
                    cell = there.y * WIDTH + there.x
                    if not walls[cell] and distances[cell] < 0:
                        distances[cell] = distance + 1
                        queue.append(there)
        return sum(distances)
