"""Which key stands for which crab: 1 to 4, or Q W A S laid out as the crabs are."""

from godot import (
    KEY_1,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_A,
    KEY_KP_1,
    KEY_KP_2,
    KEY_KP_3,
    KEY_KP_4,
    KEY_NONE,
    KEY_Q,
    KEY_S,
    KEY_W,
    InputEventKey,
)

CRAB_KEYS: dict[str, list[int]] = {
    "blue": [KEY_1, KEY_KP_1, KEY_Q],
    "green": [KEY_2, KEY_KP_2, KEY_W],
    "yellow": [KEY_3, KEY_KP_3, KEY_A],
    "red": [KEY_4, KEY_KP_4, KEY_S],
}


def color_for_key(event: InputEventKey) -> str | None:
    """None for any other key, and for a shortcut such as Ctrl+S."""
    if event.ctrl_pressed or event.alt_pressed or event.meta_pressed:
        return None
    # By position where that is known, so that the square holds on any keyboard layout.
    key = event.keycode if event.physical_keycode == KEY_NONE else event.physical_keycode
    return next((color for color, keys in CRAB_KEYS.items() if key in keys), None)
