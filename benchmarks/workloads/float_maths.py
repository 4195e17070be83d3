"""`size` steps of a driven, damped pendulum."""

import math

from godot import Node, exposed

STEP = 0.01


@exposed
class FloatMaths(Node):
    def run(self, size: int) -> float:
        angle = 1.0
        speed = 0.0
        travelled = 0.0
        for tick in range(size):
            force = 0.5 * math.cos(tick * STEP) - 9.75 * math.sin(angle) - 0.25 * speed
            speed = max(-4.0, min(speed + force * STEP, 4.0))
            angle += speed * STEP
            travelled += math.sqrt(angle * angle + speed * speed) / (1.0 + abs(angle))
        return travelled
