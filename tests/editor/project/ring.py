from godot import Color, Engine, Node2D, Vector2, export, exposed


@exposed(tool=True)
class Ring(Node2D):
    radius = export(float, default=40.0)
    """From the middle to the edge."""

    def _ready(self) -> None:
        self.ran_in_editor = Engine.is_editor_hint()

    def _process(self, delta: float) -> None:
        self.queue_redraw()

    def _draw(self) -> None:
        self.draw_circle(Vector2.ZERO, self.radius, Color.GOLD)
