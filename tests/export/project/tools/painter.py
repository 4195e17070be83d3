"""Only the editor runs this, so it may import what cannot be compiled."""

import socket

from godot import EditorPlugin, exposed


@exposed(tool=True)
class Painter(EditorPlugin):
    def _get_plugin_name(self) -> str:
        return socket.__name__
