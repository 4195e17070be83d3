"""A player's device: its saved files, its screen and its gamepad."""

from pathlib import Path

from godot import InputEventJoypadButton, Node, ProjectSettings, Rect2i, Vector2i

SAFE_AREA = "nyuron/preview_safe_area"
FILES = ["nyuron_settings.cfg", "nyuron_history.cfg", "memory_results.cfg"]


class Device:
    def __init__(self, engine):
        self.engine = engine
        self.folder = Path(ProjectSettings.globalize_path("user://"))
        self.settings, self.history, self.records = (self.folder / name for name in FILES)
        self.reset()

    def reset(self):
        ProjectSettings.set_setting(SAFE_AREA, None)
        for name in FILES:
            for path in self.folder.glob(name + "*"):
                path.rmdir() if path.is_dir() else path.unlink()

    def choose(self, **settings):
        """As if on an earlier run: the next scene to open reads them."""
        lines = [f"{key}={str(value).lower()}\n" for key, value in settings.items()]
        self.settings.write_text("[settings]\n" + "".join(lines), encoding="utf-8")

    def set_screen(self, width, height, top=0, bottom=0):
        self.safe = Rect2i(0, top, width, height - top - bottom)
        ProjectSettings.set_setting(SAFE_AREA, self.safe)
        self.engine.root.size = Vector2i(width, height)

    def find(self, name):
        """The one that shows, where several have the name."""
        found = self.engine.scene.find_children(name, "", True, False)
        return found[0] if len(found) == 1 else next(node for node in found if node.is_visible_in_tree())

    def shows(self, name):
        label = self.find(name)
        assert label.is_visible_in_tree(), name
        return label.atr(label.text)

    async def tap(self, name):
        assert self.find(name).is_visible_in_tree(), name
        await self.engine.tap(self.find(name))
        await self.engine.frames(2)

    def hold(self, button, pressed):
        event = InputEventJoypadButton()
        event.button_index, event.pressed = button, pressed
        self.engine.send(event)

    async def pad(self, *buttons):
        for button in buttons:
            for pressed in (True, False):
                self.hold(button, pressed)
                await self.engine.frames()

    async def back(self):
        """Android's Back, reported twice as some phones do."""
        self.engine.set_frame_time(0.015)
        await self.engine.frames()
        for _ in range(2):
            assert not self.engine.tree.quit_on_go_back
            self.engine.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
            await self.engine.frames()
        await self.engine.seconds(0.3)

    @property
    def focus(self):
        return self.engine.root.gui_get_focus_owner()
