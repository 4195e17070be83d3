"""The scene tree that tests run in."""

from godot import SceneTree, exposed
from pythonscript.testing import session


@exposed
class TestLoop(SceneTree):
    def _process(self, delta: float) -> bool:
        return session.on_frame(delta)
