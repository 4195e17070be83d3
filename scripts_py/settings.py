"""What the player has chosen, shared by every game and kept in one file."""

from godot import DisplayServer, TranslationServer
from scripts_py.config_text.document import Entry
from scripts_py.config_text.value import Kind, Value, text_value
from scripts_py.language.text import LANGUAGES, SPANISH, language_of
from scripts_py.saves.versioned import VersionedFile

PATH = "user://nyuron_settings.cfg"
VERSION = 1
SECTION = "settings"
LANGUAGE = "language"
SOUND = "sound"
VIBRATION = "vibration"
REDUCED_MOTION = "reduced_motion"
RELAXED = "relaxed"


class Settings:
    """Only what was chosen is stored, so that the rest goes on following its default."""

    def __init__(self) -> None:
        self.language = SPANISH
        self.sound = True
        self.vibration = True
        self.reduced_motion = False
        self.relaxed = False
        # Choices that the disk would not take still hold until the app closes.
        self._unsaved: dict[str, Value] = {}

    def read(self) -> None:
        self._open(False)

    def choose_language(self, language: str) -> None:
        self._unsaved[LANGUAGE] = text_value(language)
        self._open(True)

    def choose_switch(self, key: str, is_on: bool) -> None:
        self._unsaved[key] = Value(Kind.WORD, "true" if is_on else "false")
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
        file = VersionedFile(PATH, VERSION)
        for key, value in self._unsaved.items():
            entry = _find(file, key) or Entry(SECTION, key, value)
            file.document.put(entry.section, entry.key, value)
        self.language = _language(file) or _language_of_the_app()
        self.sound = _switch(file, SOUND, True)
        self.vibration = _switch(file, VIBRATION, True)
        system_reduces_motion = DisplayServer.accessibility_should_reduce_animation() == 1
        self.reduced_motion = _switch(file, REDUCED_MOTION, system_reduces_motion)
        self.relaxed = _switch(file, RELAXED, False)
        if to_save and file.save():
            self._unsaved.clear()


def _find(file: VersionedFile, key: str) -> Entry | None:
    """People edit this file, so letter case and the header do not matter."""
    entries = [entry for entry in file.document.entries() if entry.section.lower() in (SECTION, "")]
    return next((entry for entry in reversed(entries) if entry.key.lower() == key), None)


def _language(file: VersionedFile) -> str | None:
    if (entry := _find(file, LANGUAGE)) is None:
        return None
    if (language := language_of(entry.value.text)) in LANGUAGES:
        return language
    _drop(file, entry, " or ".join(LANGUAGES))
    return None


def _switch(file: VersionedFile, key: str, default: bool) -> bool:
    if (entry := _find(file, key)) is None:
        return default
    if (is_on := entry.value.as_bool()) is not None:
        return is_on
    _drop(file, entry, "true or false")
    return default


def _drop(file: VersionedFile, entry: Entry, expected: str) -> None:
    file.report(entry, expected)
    file.document.remove(entry.section, entry.key)


def _language_of_the_app() -> str:
    """The device's locale alone is not enough: the app around the games may speak only Spanish."""
    shown = language_of(TranslationServer.get_locale())
    spoken = [language_of(locale) for locale in TranslationServer.get_loaded_locales()]
    return shown if shown in spoken and shown in LANGUAGES else SPANISH


SETTINGS = Settings()
