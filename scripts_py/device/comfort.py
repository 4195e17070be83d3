"""Applies the player's settings to the scene that it is a child of."""

from godot import (
    OS,
    AnimatedSprite2D,
    AnimationPlayer,
    AudioStreamPlayer,
    Input,
    InputEvent,
    InputEventJoypadButton,
    Node,
    exposed,
    signal,
)
from scripts_py.language.speech import DOMAIN, start_speaking, stop_speaking
from scripts_py.settings import SETTINGS, Settings

GROUP = "nyuron_comfort"
BUZZ_MILLISECONDS = 80
RUMBLE_STRENGTH = 0.5
NO_GAMEPAD = -1
# An Android app cannot ask whether it has the VIBRATE permission, so its preset says so with the first tag.
VIBRATING_DEVICES = ["vibration", "ios", "web_android"]
DEFAULTS = Settings()


@exposed
class Comfort(Node):
    changed = signal()
    buzzed = signal()

    def __init__(self) -> None:
        self._gamepad = NO_GAMEPAD

    def _enter_tree(self) -> None:
        self.add_to_group(GROUP)
        SETTINGS.read()
        start_speaking(SETTINGS.language)
        self.get_parent().set_translation_domain(DOMAIN)

    def _ready(self) -> None:
        self.apply()

    def _exit_tree(self) -> None:
        self.remove_from_group(GROUP)
        if self.get_tree().get_node_count_in_group(GROUP) == 0:
            stop_speaking()

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventJoypadButton):
            self._gamepad = event.device
        elif event.is_pressed():
            self._gamepad = NO_GAMEPAD

    def apply(self) -> None:
        scene = self.get_parent()
        start_speaking(SETTINGS.language)
        scene.propagate_notification(Node.NOTIFICATION_TRANSLATION_CHANGED)
        speed = 0.0 if SETTINGS.reduced_motion else 1.0
        for sprite in scene.find_children("*", "AnimatedSprite2D", True, False):
            if isinstance(sprite, AnimatedSprite2D):
                sprite.speed_scale = speed
        for player in scene.find_children("*", "AnimationPlayer", True, False):
            if isinstance(player, AnimationPlayer):
                player.speed_scale = speed
        self.changed.emit()

    def buzz(self) -> None:
        """Shakes whatever the player is holding."""
        if not SETTINGS.vibration:
            return
        if self._gamepad == NO_GAMEPAD:
            # From Godot 4.5 this does nothing in an Android app without the VIBRATE permission.
            Input.vibrate_handheld(BUZZ_MILLISECONDS)
        else:
            Input.start_joy_vibration(self._gamepad, RUMBLE_STRENGTH, 0.0, BUZZ_MILLISECONDS / 1000.0)
        self.buzzed.emit()


def can_vibrate() -> bool:
    return len(Input.get_connected_joypads()) > 0 or any(OS.has_feature(tag) for tag in VIBRATING_DEVICES)


def apply_everywhere(node: Node) -> None:
    node.get_tree().call_group(GROUP, "apply")


def settings_for(node: Node) -> Settings:
    """A scene with no `Comfort`, such as a hub's own, has no page to change them on, and so follows none."""
    return SETTINGS if node.get_tree().get_node_count_in_group(GROUP) > 0 else DEFAULTS


def play_sound(player: AudioStreamPlayer) -> None:
    """Sound is left unplayed rather than muted, because the audio buses belong to the app."""
    if SETTINGS.sound:
        player.play()
