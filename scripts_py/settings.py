"""What the player has chosen, shared by every game and kept in one file."""

from godot import DisplayServer, TranslationServer
from scripts_py.config_text.document import Entry
from scripts_py.config_text.value import Kind, Value, text_value
from scripts_py.language.text import LANGUAGES, SPANISH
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
        self._take_from(self._open())

    def choose_language(self, language: str) -> None:
        self._choose(LANGUAGE, text_value(language))

    def choose_switch(self, key: str, is_on: bool) -> None:
        self._choose(key, Value(Kind.WORD, "true" if is_on else "false"))

    def is_on(self, key: str) -> bool:
        switches = {
            SOUND: self.sound,
            VIBRATION: self.vibration,
            REDUCED_MOTION: self.reduced_motion,
            RELAXED: self.relaxed,
        }
        return switches[key]

    def _choose(self, key: str, value: Value) -> None:
        self._unsaved[key] = value
        file = self._open()
        self._take_from(file)
        if file.save():
            self._unsaved.clear()

    def _open(self) -> VersionedFile:
        file = VersionedFile(PATH, VERSION)
        for key, value in self._unsaved.items():
            entry = _find(file, key)
            if entry is None:
                file.document.put(SECTION, key, value)
            else:
                file.document.put(entry.section, entry.key, value)
        return file

    def _take_from(self, file: VersionedFile) -> None:
        self.language = _language(file)
        self.sound = _switch(file, SOUND, True)
        self.vibration = _switch(file, VIBRATION, True)
        system_reduces_motion = DisplayServer.accessibility_should_reduce_animation() == 1
        self.reduced_motion = _switch(file, REDUCED_MOTION, system_reduces_motion)
        self.relaxed = _switch(file, RELAXED, False)


def _find(file: VersionedFile, key: str) -> Entry | None:
    """People edit this file, so neither letter case nor a missing header matters."""
    found: Entry | None = None
    for entry in file.document.entries():
        if entry.section.lower() in [SECTION, ""] and entry.key.lower() == key:
            found = entry
    return found


def _switch(file: VersionedFile, key: str, default: bool) -> bool:
    entry = _find(file, key)
    if entry is None:
        return default
    is_on = entry.value.as_bool()
    if is_on is None:
        file.report(entry, "true or false")
        file.document.remove(entry.section, entry.key)
        return default
    return is_on


def _language(file: VersionedFile) -> str:
    entry = _find(file, LANGUAGE)
    if entry is not None:
        language = _language_of(entry.value.text)
        if language in LANGUAGES:
            return language
        file.report(entry, " or ".join(LANGUAGES))
        file.document.remove(entry.section, entry.key)
    # The device's locale alone is not enough: the app around the games may speak only Spanish.
    shown = _language_of(TranslationServer.get_locale())
    spoken = [_language_of(locale) for locale in list(TranslationServer.get_loaded_locales())]
    return shown if shown in spoken and shown in LANGUAGES else SPANISH


def _language_of(locale: str) -> str:
    return locale.strip().lower().replace("-", "_").split("_")[0]


SETTINGS = Settings()
