"""The short way to a save that nothing has touched since we wrote it.

Compiled, the forgiving reader takes longer to load than the rest of a game. So a file whose two copies agree,
and that has exactly the shape that its owner gives as a pattern, is left to the engine's ConfigFile. No shape
admits anything that ConfigFile would run or misread. Every other case is for `SaveStore`.
"""

from godot import OK, ConfigFile, DirAccess, FileAccess, RegEx, push_warning

FIRST_LINE = "; Nyuron save. If you edit it, keep the last line."
LAST_LINE = "; End of save."
HEADER = "file"
VERSION_KEY = "version"
COPY = ".bak"
PENDING = ".tmp"
LARGEST_FILE = 20_000
UNTIDY = "?"


def sealed(body: str) -> str:
    return f"{FIRST_LINE}\n{body}\n{LAST_LINE}\n"


class TidyFile:
    """`shape` is matched against the bytes between the two comments, each byte as one character."""

    def __init__(self, path: str, shape: str) -> None:
        self.path = path
        self.config = ConfigFile()
        # As last read or written; empty if there was no file.
        self.text = ""
        self._shape: RegEx = RegEx.create_from_string(
            f"\\A\\Q{FIRST_LINE}\\E\n{shape}\n\\Q{LAST_LINE}\\E\n\\z"
        )

    def read(self) -> bool:
        """Fills `config`, and gives True, if the file is tidy or has never been written."""
        text = self._on_disk()
        self.config.clear()
        # Spelled again it must be the same, so no key is there twice.
        if text == UNTIDY or (
            text != "" and (self.config.parse(text) != OK or sealed(self.config.encode_to_text()) != text)
        ):
            return False
        self.text = text
        return True

    def has_changed(self) -> bool:
        return self._on_disk() != self.text

    def write(self) -> bool:
        """Saves `config`. False if the file is left as it was: it has changed, or would not be tidy."""
        text = sealed(self.config.encode_to_text())
        if self.has_changed():
            return False
        if text != self.text:
            if not self._replace(self.path, text):
                return False
            self.text = text
            if not self._replace(self.path + COPY, text):
                push_warning(f"{self.path} has no fresh second copy: it cannot be written.")
        return True

    def _on_disk(self) -> str:
        text = self._text_of(self.path)
        is_pending = text == "" and FileAccess.file_exists(self.path + PENDING)
        return UNTIDY if is_pending or self._text_of(self.path + COPY) != text else text

    def _text_of(self, path: str) -> str:
        file = FileAccess.open(path, FileAccess.READ)
        if file is None:
            return UNTIDY if FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path) else ""
        length = file.get_length()
        data = file.get_buffer(min(length, LARGEST_FILE))
        file.close()
        found = self._shape.search(data.get_string_from_ascii())
        return data.get_string_from_utf8() if found is not None and found.get_end() == length else UNTIDY

    def _replace(self, path: str, text: str) -> bool:
        file = FileAccess.open(path + PENDING, FileAccess.WRITE)
        if file is None:
            return False
        file.store_string(text)
        file.close()
        # Reading it back finds both a full disk and a value that does not fit the shape.
        if self._text_of(path + PENDING) != text:
            DirAccess.remove_absolute(path + PENDING)
            return False
        return DirAccess.rename_absolute(path + PENDING, path) == OK


def versioned(path: str, version: int, shape: str) -> TidyFile | None:
    """A file that opens with the version of its format, already read; None if it is not tidy."""
    file = TidyFile(path, rf"\[{HEADER}\]\n\n{VERSION_KEY}={version}\n{shape}")
    if not file.read():
        return None
    file.config.set_value(HEADER, VERSION_KEY, version)
    return file
