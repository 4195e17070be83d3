"""The theme that the `theme` option names."""

from godot import ResourceLoader, Theme, load
from minigames.memory.frame.options.option import THEMES

FOLDER = "res://minigames/memory/themes"


def _path(name: str) -> str:
    return f"{FOLDER}/{name}.tres" if name in THEMES else name


def is_theme(name: str) -> bool:
    return name in THEMES or (ResourceLoader.exists(name) and isinstance(load(name), Theme))


def load_theme(name: str) -> Theme:
    """What a theme leaves out is as in the first."""
    whole = load(_path(THEMES[0]), Theme)
    if name == THEMES[0]:
        return whole
    merged = Theme()
    merged.merge_with(whole)
    merged.merge_with(load(_path(name), Theme))
    return merged
