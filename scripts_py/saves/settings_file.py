"""The settings file when it is not tidy. People edit it, so letter case and the header do not matter."""

from scripts_py.config_text.document import Entry
from scripts_py.config_text.value import Kind, Value, text_value
from scripts_py.language.text import LANGUAGES, language_of
from scripts_py.saves.settings_keys import LANGUAGE, PATH, SECTION, SWITCHES, VERSION
from scripts_py.saves.versioned import VersionedFile


class SettingsFile:
    def __init__(self, unsaved: dict[str, str | bool]) -> None:
        self._file = VersionedFile(PATH, VERSION)
        for key, choice in unsaved.items():
            value = (
                text_value(choice)
                if isinstance(choice, str)
                else Value(Kind.WORD, "true" if choice else "false")
            )
            entry = self._find(key)
            if entry is None:
                self._file.document.put(SECTION, key, value)
            else:
                self._file.document.put(entry.section, entry.key, value)
        # The good values. A bad one is reported and left out.
        self.choices: dict[str, str | bool] = {}
        self._take_language()
        for key in SWITCHES:
            self._take_switch(key)

    def save(self) -> bool:
        return self._file.save()

    def _find(self, key: str) -> Entry | None:
        found: Entry | None = None
        for entry in self._file.document.entries():
            if entry.section.lower() in [SECTION, ""] and entry.key.lower() == key:
                found = entry
        return found

    def _take_language(self) -> None:
        entry = self._find(LANGUAGE)
        if entry is None:
            return
        language = language_of(entry.value.text)
        if language in LANGUAGES:
            self.choices[LANGUAGE] = language
        else:
            self._drop(entry, " or ".join(LANGUAGES))

    def _take_switch(self, key: str) -> None:
        entry = self._find(key)
        if entry is None:
            return
        is_on = entry.value.as_bool()
        if is_on is None:
            self._drop(entry, "true or false")
        else:
            self.choices[key] = is_on

    def _drop(self, entry: Entry, expected: str) -> None:
        self._file.report(entry, expected)
        self._file.document.remove(entry.section, entry.key)
