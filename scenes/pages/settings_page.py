"""The settings. Each is saved, and takes effect, as it is chosen."""

from godot import Button, Control, Texture2D, TextureRect, export, exposed
from scripts_py.device.comfort import Comfort, apply_everywhere, can_vibrate
from scripts_py.device.page import Page
from scripts_py.language.speech import say
from scripts_py.language.text import ENGLISH, SPANISH, Text
from scripts_py.settings import REDUCED_MOTION, RELAXED, SETTINGS, SOUND, VIBRATION

LANGUAGE_BUTTONS = {"Spanish": SPANISH, "English": ENGLISH}
SWITCHES = {"Sound": SOUND, "Vibration": VIBRATION, "ReducedMotion": REDUCED_MOTION, "Relaxed": RELAXED}
BELOW_VIBRATION = ["ReducedMotion", "Relaxed", "RelaxedNote"]
ON = Text("Activado")
OFF = Text("Desactivado")


@exposed
class SettingsPage(Page):
    switch_on = export(Texture2D, default=None)
    switch_off = export(Texture2D, default=None)
    tick = export(Texture2D, default=None)

    def build(self) -> None:
        for button, language in LANGUAGE_BUTTONS.items():
            self._connect_language(button, language)
        for button, key in SWITCHES.items():
            self._connect_switch(button, key)
        if not can_vibrate():
            self._hide_vibration()
        self._refresh()

    def _hide_vibration(self) -> None:
        row = self.get_node("Vibration", Button)
        row.hide()
        gap = self.get_node(BELOW_VIBRATION[0], Control).position - row.position
        for path in BELOW_VIBRATION:
            self.get_node(path, Control).position -= gap

    def _connect_language(self, button: str, language: str) -> None:
        self.get_node(button, Button).pressed.connect(lambda: self._on_language_pressed(language))

    def _connect_switch(self, button: str, key: str) -> None:
        self.get_node(button, Button).pressed.connect(lambda: self._on_switch_pressed(key))

    def _on_language_pressed(self, language: str) -> None:
        SETTINGS.choose_language(language)
        apply_everywhere(self)
        self._refresh()

    def _on_switch_pressed(self, key: str) -> None:
        SETTINGS.choose_switch(key, not SETTINGS.is_on(key))
        apply_everywhere(self)
        self._refresh()
        if key == VIBRATION:
            self.get_node("Comfort", Comfort).buzz()

    def _refresh(self) -> None:
        for path, language in LANGUAGE_BUTTONS.items():
            button = self.get_node(path, Button)
            is_chosen = language == SETTINGS.language
            button.theme_type_variation = "MintButton" if is_chosen else "AquaButton"
            button.icon = self.tick if is_chosen else None
            button.accessibility_description = say(ON if is_chosen else OFF)
        for path, key in SWITCHES.items():
            button = self.get_node(path, Button)
            is_on = SETTINGS.is_on(key)
            button.get_node("Switch", TextureRect).texture = self.switch_on if is_on else self.switch_off
            button.accessibility_description = say(ON if is_on else OFF)
