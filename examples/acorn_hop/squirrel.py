from enum import Enum, auto

from godot import CharacterBody2D, Input, Polygon2D, Vector2, export, exposed, onready


class State(Enum):
    STANDING = auto()
    RUNNING = auto()
    RISING = auto()
    FALLING = auto()


STRETCH = {State.RISING: Vector2(0.85, 1.15), State.FALLING: Vector2(1.1, 0.9)}


@exposed(class_name="Squirrel")
class Squirrel(CharacterBody2D):
    """Runs with the arrow keys and jumps with Space. A shorter press makes a lower jump."""

    speed = export(float, default=160.0, range=(50, 400), suffix="px/s", group="Movement")
    jump_speed = export(float, default=400.0, range=(100, 800), suffix="px/s", group="Movement/Jump")
    look = onready("Look", Polygon2D)

    def __init__(self) -> None:
        self.state = State.FALLING
        self.facing = 1.0

    def _physics_process(self, delta: float) -> None:
        direction = Input.get_axis("ui_left", "ui_right")
        self.velocity = Vector2(direction * self.speed, self.velocity.y) + self.get_gravity() * delta
        self.state = self.next_state()
        self.move_and_slide()
        self.facing = direction or self.facing
        self.look.scale = STRETCH.get(self.state, Vector2.ONE) * Vector2(self.facing, 1)

    def next_state(self) -> State:
        match self.state:
            case State.STANDING | State.RUNNING if Input.is_action_pressed("ui_accept"):
                self.velocity = self.velocity.replace(y=-self.jump_speed)
                return State.RISING
            case State.RISING if not Input.is_action_pressed("ui_accept"):
                self.velocity = self.velocity.replace(y=self.velocity.y / 2)
                return State.FALLING
            case State.RISING if self.velocity.y < 0:
                return State.RISING
        if not self.is_on_floor():
            return State.FALLING
        return State.RUNNING if self.velocity.x else State.STANDING
