"""The `engine` fixture."""

from collections.abc import Callable
from typing import Any, TypeVar

import pytest

import godot
from godot import Engine, Node, ProjectSettings, SceneTree, Vector2i
from pythonscript.testing import log, session
from pythonscript.testing.input_sender import InputSender
from pythonscript.testing.launcher import FRAMES_A_SECOND

SomeNode = TypeVar("SomeNode", bound=Node)

_WINDOW_SETTINGS = (
    "content_scale_size",
    "content_scale_mode",
    "content_scale_aspect",
    "content_scale_stretch",
)


class EngineFixture(InputSender):
    def __init__(self) -> None:
        tree = Engine.get_main_loop()
        assert isinstance(tree, SceneTree)
        super().__init__(tree.root)
        self.tree = tree
        self.compiled: bool = session.request["compiled"]
        self.warnings = log.record.warnings
        self.output = log.record.output
        self._autoloads = self.root.get_children()
        self._orphans = set(Node.get_orphan_node_ids())
        self._settings = {name: self.root.get(name) for name in _WINDOW_SETTINGS}
        # A headless window has no size, and ignores the pointer until it is told that it has entered.
        size = [
            ProjectSettings.get_setting(f"display/window/size/viewport_{side}")
            for side in ("width", "height")
        ]
        self.root.size = Vector2i(*size)
        self.root.notification(Node.NOTIFICATION_VP_MOUSE_ENTER)

    @property
    def scene(self) -> Any:
        return self.tree.current_scene

    async def load_scene(self, path: str) -> Any:
        """Makes it the current scene, and returns its root once it is ready and laid out."""
        self.tree.change_scene_to_packed(godot.load(path, godot.PackedScene))
        await self.tree.scene_changed
        await self.frames(2)
        return self.scene

    def add(self, node: SomeNode) -> SomeNode:
        self.root.add_child(node)
        return node

    async def frames(self, count: int = 1) -> None:
        for _ in range(count):
            await session.next_frame()

    async def seconds(self, duration: float) -> None:
        """Lets this much game time pass, to the nearest frame."""
        while duration > session.delta / 2:
            duration -= session.delta
            await session.next_frame()

    async def until(self, predicate: Callable[[], object], seconds: float = 10) -> None:
        __tracebackhide__ = True
        waited = 0.0
        while not predicate():
            if waited > seconds:
                pytest.fail(f"the condition was still false after {seconds:g} seconds of game time")
            waited += session.delta
            await session.next_frame()

    def set_frame_time(self, seconds: float) -> None:
        """Sets `delta` from the next frame on."""
        if seconds <= 0:
            raise ValueError("a frame must take some time")
        Engine.time_scale = seconds * FRAMES_A_SECOND

    def expect_error(self, pattern: str) -> None:
        """Lets errors that match this regular expression pass, and fails the test if none is logged."""
        log.expected.append(pattern)

    def clean_up(self) -> None:
        self.release_all()
        session.step()  # Lets a change of scene that is under way arrive.
        for child in self.root.get_children():
            if child not in self._autoloads:
                child.queue_free()
        self.tree.paused = False
        Engine.time_scale = 1.0
        for name, value in self._settings.items():
            self.root.set(name, value)
        session.step()
        session.step()
        leaked = [
            godot.instance_from_id(number) for number in set(Node.get_orphan_node_ids()) - self._orphans
        ]
        if leaked:
            names = ", ".join(map(repr, leaked))
            for node in leaked:
                if isinstance(node, Node) and godot.is_instance_valid(node) and node.get_parent() is None:
                    node.free()
            pytest.fail(f"leaked nodes, outside the tree and never freed: {names}", pytrace=False)
