"""What the player has chosen, shared by every game and kept in one file."""

from typing import cast

from godot import DisplayServer, TranslationServer
from scripts_py.language.text import LANGUAGES, SPANISH, language_of
from scripts_py.saves.settings_keys import LANGUAGE as LANGUAGE
from scripts_py.saves.settings_keys import PATH, SECTION, SWITCHES, VERSION
from scripts_py.saves.settings_keys import REDUCED_MOTION as REDUCED_MOTION
from scripts_py.saves.settings_keys import RELAXED as RELAXED
from scripts_py.saves.settings_keys import SOUND as SOUND
from scripts_py.saves.settings_keys import VIBRATION as VIBRATION
from scripts_py.saves.tidy import versioned

_CHOICE = f'{LANGUAGE}="(?:{"|".join(LANGUAGES)})"|(?:{"|".join(SWITCHES)})=(?:true|false)'
_TIDY_SHAPE = rf"(?:\n\[{SECTION}\]\n\n(?:(?:{_CHOICE})\n)++)?"


class Settings:
    """Only what was chosen is stored, so that the rest goes on following its default."""

    def __init__(self) -> None:
        self.language = SPANISH
        self.sound = True
        self.vibration = True
        self.reduced_motion = False
        self.relaxed = False
        # Choices that the disk would not take still hold until the app closes.
        self._unsaved: dict[str, str | bool] = {}

    def read(self) -> None:
        self._open(False)

    def choose_language(self, language: str) -> None:
        self._unsaved[LANGUAGE] = language
        self._open(True)

    def choose_switch(self, key: str, is_on: bool) -> None:
        self._unsaved[key] = is_on
        self._open(True)

    def is_on(self, key: str) -> bool:
        switches = {
            SOUND: self.sound,
            VIBRATION: self.vibration,
            REDUCED_MOTION: self.reduced_motion,
            RELAXED: self.relaxed,
        }
        return switches[key]

    def _open(self, to_save: bool) -> None:
        if self._open_tidy(to_save):
            return
        from scripts_py.saves.settings_file import SettingsFile

        file = SettingsFile(self._unsaved)
        self._take(file.choices)
        if to_save and file.save():
            self._unsaved.clear()

    def _open_tidy(self, to_save: bool) -> bool:
        file = versioned(PATH, VERSION, _TIDY_SHAPE)
        if file is None or (len(self._unsaved) > 0 and not to_save):
            return False
        for key in self._unsaved:
            file.config.set_value(SECTION, key, self._unsaved[key])
        if to_save and not file.write():
            return False
        self._unsaved.clear()
        config = file.config
        keys = [key for key in (LANGUAGE, *SWITCHES) if config.has_section_key(SECTION, key)]
        self._take({key: config.get_value(SECTION, key) for key in keys})
        return True

    def _take(self, choices: dict[str, str | bool]) -> None:
        self.language = cast(str, choices[LANGUAGE]) if LANGUAGE in choices else _language_of_the_app()
        self.sound = cast(bool, choices.get(SOUND, True))
        self.vibration = cast(bool, choices.get(VIBRATION, True))
        system_reduces_motion = DisplayServer.accessibility_should_reduce_animation() == 1
        self.reduced_motion = cast(bool, choices.get(REDUCED_MOTION, system_reduces_motion))
        self.relaxed = cast(bool, choices.get(RELAXED, False))


def _language_of_the_app() -> str:
    """The device's locale alone is not enough: the app around the games may speak only Spanish."""
    shown = language_of(TranslationServer.get_locale())
    spoken = [language_of(locale) for locale in TranslationServer.get_loaded_locales()]
    return shown if shown in spoken and shown in LANGUAGES else SPANISH


SETTINGS = Settings()
