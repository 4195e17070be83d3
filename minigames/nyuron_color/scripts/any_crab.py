"""What the game does to a crab. Any Area2D with `crab_pressed` and `_flash()` is one, in either language."""

from collections.abc import Callable
from typing import Protocol, cast

from godot import AnimatedSprite2D, Area2D, Node, Signal

HELD = "nyuron_held"


class AnyCrab(Protocol):
    crab_pressed: Signal

    def _flash(self) -> object: ...


def is_crab(node: Node) -> bool:
    return node.has_signal("crab_pressed") and node.has_method("_flash")


def on_press(crab: Area2D, color: str, handler: Callable[[str], None]) -> None:
    """A crab's colour is its place in the scene, whatever its signal carries."""

    def pressed(_carried: object = None) -> None:
        handler(color)

    cast(AnyCrab, crab).crab_pressed.connect(pressed)


def flash(crab: Area2D) -> None:
    cast(AnyCrab, crab)._flash()


def freeze(crab: Area2D, frozen: bool) -> None:
    crab.input_pickable = not frozen
    crab.set_process(not frozen)
    # This holds its tweens and sounds too.
    crab.process_mode = Node.PROCESS_MODE_DISABLED if frozen else Node.PROCESS_MODE_INHERIT
    for sprite in crab.get_children(AnimatedSprite2D):
        if frozen and sprite.is_playing():
            sprite.pause()
            sprite.set_meta(HELD, True)
        elif not frozen and sprite.has_meta(HELD):
            sprite.remove_meta(HELD)
            sprite.play()
